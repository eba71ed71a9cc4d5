sgftally_layer(write USES sgftally_table PRIVATELY_USES Boost::headers)
