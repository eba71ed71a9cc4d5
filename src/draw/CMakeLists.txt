sgftally_layer(draw USES sgftally_analysis sgftally_read PRIVATELY_USES Boost::headers)
