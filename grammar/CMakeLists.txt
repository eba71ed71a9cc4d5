sgftally_layer(grammar PRIVATELY_USES Boost::headers)
# Each format has rules of the same names, and they take long enough to compile to be worth a core each.
set_target_properties(sgftally_grammar PROPERTIES UNITY_BUILD OFF)
