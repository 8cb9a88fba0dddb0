"""One module per question. Each has `analyse(study) -> Answer`, and a case names the ones it wants."""
