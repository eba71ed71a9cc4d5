sgftally_layer(tactics USES sgftally_replay)
