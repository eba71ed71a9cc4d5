sgftally_layer(table USES sgftally_analysis sgftally_read PRIVATELY_USES Boost::headers)
