# What the methods that work from typed numbers share.

#' The `names` that were typed, or numbered ones from the sentence `.key`.
typed_names <- function(names, count, .key, option) {
  if (is.null(names)) {
    return(say(.key, number = seq_len(count)))
  }
  if (length(names) != count || anyDuplicated(names)) {
    refuse("typed.names_differ", option = option, count = count)
  }
  names
}
