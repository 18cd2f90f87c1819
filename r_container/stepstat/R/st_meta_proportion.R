# Pools one group's proportion across studies. meta_read() lists the other arguments.

st_meta_proportion <- function(data, subgroups = NULL, ...) {
  meta_report(meta_read(data, ..., also = subgroups), subgroups)
}
