# With the layers below it, this is the library: it takes bytes in memory, and knows no file and no thread.
sgftally_layer(request USES sgftally_engine)
