# Principal components of the correlation matrix.

st_principal_components <- function(data, variables, components = NULL, retain = "parallel",
                                    rotation = "none") {
  if (isTRUE(components > length(variables))) {
    refuse("principal_components.too_many", most = length(variables))
  }
  items <- item_matrix(data, variables)
  correlations <- item_correlations(items)
  kept <- loadings_count(correlations, nrow(items), components, retain, "component")
  fit <- called(prcomp(items, scale. = TRUE))
  loadings <- sweep(fit$rotation, 2, fit$sdev, `*`)[, seq_len(kept$count), drop = FALSE]
  add_method("principal_components.method")
  from_call(fit, report_loadings(loadings, correlations, nrow(items), kept, rotation, "component"))
  invisible()
}
