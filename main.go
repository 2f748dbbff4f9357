// Command tilebake compiles Tiled maps and game assets into a Roku channel.
package main

import (
	"context"
	"os"

	"tilebake/internal/cli"
)

func main() {
	os.Exit(cli.Run(context.Background(), os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}
