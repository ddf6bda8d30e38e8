mod graph;
mod replay;
mod run;
