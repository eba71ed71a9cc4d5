sgftally_layer(text USES fmt::fmt Iconv::Iconv)
