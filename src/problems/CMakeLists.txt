sgftally_layer(problems USES sgftally_score)
