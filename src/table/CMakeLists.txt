sgftally_layer(table USES sgftally_patterns sgftally_problems sgftally_read PRIVATELY_USES Boost::headers)
