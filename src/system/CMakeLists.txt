sgftally_layer(system USES sgftally_text Threads::Threads)
