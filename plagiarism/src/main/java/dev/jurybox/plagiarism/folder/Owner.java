package dev.jurybox.plagiarism.folder;

/** Whose a file is, and for which problem. */
record Owner(String problem, String author) {}
