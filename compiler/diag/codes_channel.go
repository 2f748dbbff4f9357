package diag

// Problems in the user's channel and in the output folder.
const (
	BadDeployConfig   Code = "bad-deploy-config"
	BadManifest       Code = "bad-manifest"
	BrighterScript    Code = "brighterscript-source"
	ChannelFileClash  Code = "channel-file-clash"
	ChannelFileName   Code = "channel-file-name"
	ChannelTooLarge   Code = "channel-too-large"
	ChannelUnreadable Code = "channel-unreadable"
	FileInTheWay      Code = "file-in-the-way"
	FileLeftOut       Code = "file-left-out"
	KeyInChannel      Code = "key-in-channel"
	FunctionClash     Code = "function-clash"
	ManifestImage     Code = "manifest-image"
	ManifestForStore  Code = "manifest-for-store"
	NoMain            Code = "no-main"
	NoManifest        Code = "no-manifest"
	NotInBundle       Code = "not-in-bundle"
	UnknownName       Code = "unknown-name"
	NotShipped        Code = "not-shipped"
	PackageOverBudget Code = "package-over-budget"
	PasswordInChannel Code = "password-in-channel"
	RefusedByStore    Code = "refused-by-store"
	SecretInHosted    Code = "secret-in-hosted"
	SecretLeftOut     Code = "secret-left-out"
)

var channelCodes = []Entry{
	{BadDeployConfig, Error, "rokudeploy.json or bsconfig.json cannot be read, or its `files` cannot be followed.", "Correct it; comments and trailing commas are allowed."},
	{BadManifest, Error, "The manifest has a line that a Roku cannot read, or lacks its title or a version.", "Write one name=value on each line, with no space around the name."},
	{BrighterScript, Error, "A .bs file would be shipped, and a Roku runs only BrightScript.", `Run bsc, then package its staging folder: give it as the path, or as "channel" in tilebake.json.`},
	{ChannelFileClash, Error, "Two files would have the same path on the device, which ignores letter case.", "Rename one of them."},
	{ChannelFileName, Warning, "A channel file's name has a character that Roku's file system does not allow.", `Rename it, without spaces or any of <>:"\|?*.`},
	{ChannelTooLarge, Error, "The channel has more files or bytes than tilebake will zip.", `Leave files out, with "exclude" in tilebake.json.`},
	{ChannelUnreadable, Error, "A file or folder of the channel cannot be read.", `Mend it, or leave it out with "exclude" in tilebake.json.`},
	{FileInTheWay, Error, "A build would overwrite a file that tilebake did not write, or one that you have edited since.", "Move or delete it, or choose another folder with -o."},
	{FileLeftOut, Warning, "A file that seems meant for the channel is not in the zip, or a glob under `files` matches none.", `Correct "files" in rokudeploy.json or bsconfig.json; tilebake files shows what ships, and why.`},
	{FunctionClash, Error, "One of your functions has the same name as a function of the runtime, so the device would not compile the channel.", "Rename yours."},
	{KeyInChannel, Error, "Code or a level holds a private key, which anyone could read from the zip.", "Remove the key, and replace it if it was ever published."},
	{ManifestImage, Error, "An icon or splash screen that the manifest names is not in the zip, or is not an image.", "Put a PNG or JPEG at that path, under images/."},
	{ManifestForStore, Warning, "The channel can be sideloaded, but Roku's store asks more of its manifest, its icons or its code.", "Mend it before you publish. The sample that tilebake init writes shows how."},
	{NoMain, Warning, "The channel has a manifest, but no code for a Roku to start.", "Add a sub Main() to a file in source/, or remove the manifest to get the level viewer."},
	{NoManifest, Error, "The project has a channel, but no manifest would be shipped from it.", `Check "rootDir" and "files"; if it is a staging folder, run bsc first.`},
	{NotInBundle, Warning, "The channel's code asks the loader for a bundle, a level or a key that is not there.", "Correct the name. An id or a key is the file's path in its bundle, and letter case counts. An id has no extension."},
	{UnknownName, Warning, "The channel's code names a layer, clip, object or tile that exists nowhere in the project.", "Correct the name; letter case counts."},
	{NotShipped, Warning, "The channel's code, its manifest or a level names a pkg:/ file that is not in the zip.", `Correct the path, or add the file to "files" in rokudeploy.json.`},
	{PackageOverBudget, Warning, "The zip is over its budget, by default the 4 MB that Roku certifies. `check` makes this an error.", "Shrink or remove the largest parts; tilebake report shows them all."},
	{PasswordInChannel, Error, "A file that would be shipped holds the device's developer password.", `Remove the password, or leave the file out with "exclude" in tilebake.json.`},
	{RefusedByStore, Warning, "Roku's store refuses this: a `stop`, a deprecated API, an undefined constant, or a developer's file.", "Remove or replace it before you publish."},
	{SecretInHosted, Warning, "The folder to upload has an old file with a secret in it.", "Delete it, on your server too, and replace the secret if it was uploaded."},
	{SecretLeftOut, Warning, "A private key or a file of credentials was left out of the zip.", `Move it out of the channel, or name it under "exclude" in tilebake.json.`},
}
