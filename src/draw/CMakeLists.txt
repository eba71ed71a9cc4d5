sgftally_layer(draw USES sgftally_problems sgftally_read PRIVATELY_USES Boost::headers)
