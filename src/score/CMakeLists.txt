sgftally_layer(score USES sgftally_tactics)
