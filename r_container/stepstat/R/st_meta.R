# Pools a comparison across studies. meta_read() lists the other arguments.

st_meta <- function(data, subgroups = NULL, ...) {
  meta_report(meta_read(data, ..., also = subgroups), subgroups)
}
