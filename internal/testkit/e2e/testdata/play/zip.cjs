// A zip whose level is hosted, in the folder beside it.
module.exports = ({ page }) => page.getByRole("log").getByText("downloaded width=2").waitFor();
