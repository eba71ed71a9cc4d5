sgftally_layer(analysis USES sgftally_go sgftally_text)
