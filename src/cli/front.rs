//! The flags that choose a front end.

use clap::Args;

#[derive(Args)]
pub struct ChooserArgs {
    /// Choose and play line by line, even on a terminal that could show the full screen
    #[arg(long)]
    pub plain: bool,
}

#[derive(Args)]
pub struct FrontArgs {
    /// Print JSON lines instead of text
    #[arg(long)]
    pub json: bool,
}
