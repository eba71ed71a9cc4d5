sgftally_layer(engine USES sgftally_draw sgftally_report sgftally_write PRIVATELY_USES Boost::headers)
