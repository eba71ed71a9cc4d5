sgftally_layer(run USES sgftally_write Threads::Threads)
