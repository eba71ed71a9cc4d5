sgftally_layer(run USES sgftally_commands sgftally_input)
