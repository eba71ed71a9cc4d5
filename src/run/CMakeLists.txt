sgftally_layer(run USES sgftally_input sgftally_request Threads::Threads)
