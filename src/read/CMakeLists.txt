sgftally_layer(read USES sgftally_go sgftally_grammar sgftally_text PRIVATELY_USES Boost::headers nlohmann_json::nlohmann_json)
