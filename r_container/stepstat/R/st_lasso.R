# A penalised logistic or Cox regression: the LASSO, or with `alpha` the elastic net or ridge.

#' `...` are the keys of development().
st_lasso <- function(data, outcome, event, predictors, time = NULL, alpha = NULL, ...) {
  recipe <- development(data, outcome, event, time, predictors, "lasso", alpha = alpha, ...)
  fit <- final_development(recipe)
  development_method(recipe)
  report_development(recipe, fit)
}
