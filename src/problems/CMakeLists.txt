sgftally_layer(problems USES sgftally_score PRIVATELY_USES Boost::headers)
