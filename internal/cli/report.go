package cli

import "github.com/urfave/cli/v2"

func (s *session) reportCommand() *cli.Command {
	return &cli.Command{Name: "report"}
}
