sgftally_layer(go)
