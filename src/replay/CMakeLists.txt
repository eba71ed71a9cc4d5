sgftally_layer(replay USES sgftally_go sgftally_text)
