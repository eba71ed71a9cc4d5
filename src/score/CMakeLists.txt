sgftally_layer(score USES sgftally_network)
