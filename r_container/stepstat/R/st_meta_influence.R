# A meta-analysis without each study in turn, and as the studies accumulated.

st_meta_influence <- function(data, ...) {
  meta <- meta_read(data, ..., least = 3)
  studies <- meta$studies
  meta_add_method(meta)
  add_method("meta_influence.method")
  whole <- meta_pool(studies, meta)
  shown <- meta_interval(whole, meta)
  add_interval(meta$name, shown, n = n_analysed(), contrast = meta_contrast(meta))
  total <- meta_forest_rows(
    say("meta_influence.all"), whole, shown$cell,
    last = meta_percent("i2_percent", whole$i2), pooled = TRUE
  )
  without <- meta_pool_each(lapply(seq_len(nrow(studies)), function(at) studies[-at, ]), meta)
  cited <- meta_influence_show(without, studies$label, "without", meta, total)
  ends <- c(which.min(without$estimate), which.max(without$estimate))
  add_text(role = "result", say(
    "meta_influence.result",
    measure = meta$noun, whole = shown$phrase, lowest = cited$estimate[ends[1]],
    highest = cited$estimate[ends[2]], first = studies$label[ends[1]], last = studies$label[ends[2]]
  ))
  turning <- (without$p < 0.05) != (whole$p < 0.05)
  if (meta$layout != "proportion" && any(turning)) {
    add_finding("meta_influence.fragile", studies = listing(studies$label[turning]))
  }
  meta_influence_cumulative(studies, meta)
  invisible()
}

meta_influence_cumulative <- function(studies, meta) {
  if (is.null(meta$year)) {
    return(add_text(say("meta_influence.no_year")))
  }
  if (anyNA(studies$year)) {
    undated <- listing(head(studies$label[is.na(studies$year)], 5))
    return(add_finding("meta_influence.undated", studies = undated))
  }
  add_method("meta_influence.method_cumulative")
  studies <- studies[order(studies$year, studies$label, method = "radix"), ]
  sets <- lapply(seq_len(nrow(studies)), head, x = studies)
  possible <- vapply(sets, meta_can_pool, TRUE, meta)
  pooled <- meta_pool_each(sets[possible], meta)
  meta_influence_show(pooled, studies$label[possible], "cumulative", meta)
}

#' The table and the forest of a series of `pooled` results. Returns their intervals.
meta_influence_show <- function(pooled, labels, kind, meta, total = NULL) {
  words <- function(part) say(paste0("meta_influence.", kind, "_", part), measure = meta$noun)
  shown <- meta_interval(pooled, meta, labels, paste0(meta$name, "_", kind))
  i2 <- meta_i2_cells(pooled$i2, labels, paste0("i2_percent_", kind))
  p <- if (meta$layout != "proportion") fact(key(paste0("p_", kind), labels), pooled$p, "p")
  add_table(
    words("title"),
    c(words("heading"), meta_heading(meta), if (length(p)) say("common.p"), say("meta.row_i2")),
    cbind(labels, shown$cell, p, i2),
    name = kind
  )
  meta_forest(
    rbind(meta_forest_rows(labels, pooled, shown$cell, last = i2), total), meta,
    words("title"), words("key"),
    name = kind, label_heading = words("heading"), last_heading = say("meta.row_i2")
  )
  shown
}
