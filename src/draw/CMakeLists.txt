sgftally_layer(draw USES sgftally_analysis sgftally_read)
