package cli

import "github.com/urfave/cli/v2"

func (s *session) checkCommand() *cli.Command {
	return &cli.Command{Name: "check"}
}
