sgftally_layer(patterns USES sgftally_replay)
