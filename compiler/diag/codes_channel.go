package diag

// Problems in the user's channel and in the output folder.
var channelCodes = []Entry{}
