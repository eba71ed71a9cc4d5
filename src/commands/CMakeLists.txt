# With the layers below it, this is portable: it knows no file and no thread.
sgftally_layer(commands USES sgftally_draw sgftally_report sgftally_write PRIVATELY_USES Boost::headers)
