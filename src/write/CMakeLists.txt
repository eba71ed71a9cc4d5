sgftally_layer(write USES sgftally_table)
