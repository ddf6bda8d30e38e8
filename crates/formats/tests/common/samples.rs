/// One graph in every format and dialect: a–b weighs 2 and b–c weighs 1.5, and d has no edge.
pub const SAMPLES: &[&str] = &[
    // GML
    "Creator \"x [y]\"\ngraph\n[\n# note\nedge [ source 2 target 9 value 2 ]\nnode [ id 9 label \"a\" graphics [ x 1 ] ]\n\
     node [ id 2 label \"&#98;\" ] node [ id 3 label \"c\" ] node [ id 4 label \"d\" ] node [ id 5 isGroup 1 ]\n\
     edge [ source 2 target 3 value 1.5 ] ]",
    // GraphML, with a default, a key declared twice, a prefix and a group
    "<?xml version='1.0'?>\n<g:graphml xmlns:g='x'><g:key id='w' for='edge' attr.name='Weight'><g:default>2</g:default></g:key>\n\
     <g:key id='n' for='node' attr.name='name'/><g:key id='n' for='edge' attr.name='kind'/><g:graph><!-- <node id='no'/> -->\n\
     <g:node id='box'><g:graph><g:node id='a'/><g:node id='2'><g:data key='n'><![CDATA[b]]></g:data></g:node></g:graph></g:node>\n\
     <g:node id='c'/><g:node id='d'/><g:edge source='a' target='2'/>\n\
     <g:edge source='2' target='c'><g:data key='w'> 1.5 </g:data></g:edge></g:graph></g:graphml>",
    // GEXF
    "<gexf><graph><attributes class='edge'><attribute id='0' title='weight'/></attributes>\n<nodes><node id='0' label='a'/>\
     <node id='1' label='b'/><node id='c'/><node id='d'/></nodes>\n<edges><edge source='0' target='1' weight='2'/>\n\
     <edge source='1' target='c'><attvalues><attvalue for='0' value='1.5'/></attvalues></edge></edges></graph></gexf>",
    // Pajek
    "A \"title\n% note\n*Network n\n*vertices 4\n2 \"b\"\n1 a\n3 \"c\" ic Red\n4 \"d\"\n*Arcs\n*EDGES :1 \"likes\"\n\
     1 2 2 c #666666\n2 3 1.5\n*Partition side\n*Vertices 4\n1\n1\n2\n2\n*Network second\n*Vertices 9",
    "*Vertices 4\r1 a\r2 b\r3 c\r4 d\r*Matrix\r0 2 0 0 2 0\r1.5 0\r0 1.5 0 0\r0 0 0 0",
    "*Vertices\n0 a\n1 b\n2 c\n3 d\n*Links\n0 1 2\n1 2 1.5",
    // UCINET DL
    "DL n=4 format = edgelist1\nlabels:\na,b,c,d\ndata:\n1 2 2\n2 3 1.5",
    "dl N = 4\nformat=lowerhalf diagonal absent\nlabels:\n\"a\" b\nc d\ndata:\n2\n0 1.5\n0 0 0",
    "DL N=4 FORMAT=UPPERHALF\nLABELS:\na b c d\nDATA:\n0 2 0 0\n0 1.5 0\n0 0\n0",
    "dl n=4 labels embedded\ndata:\na b c d\na 0 2 0 0\nb 2 0 1.5 0\nc 0 1.5 0 0\nd 0 0 0 0",
    "dl n=4 nm=2\nlabels:\na b c d\nmatrix labels:\nx y\ndata:\n0 2 0 0 2 0 1.5 0 0 1.5 0 0 0 0 0 0\n1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1",
    // DOT
    "/* c */ strict GRAPH \"g\" { rankdir=LR; node [shape=box]\n a; b [label=\"\\N\"]; 3 [label=<<i>c</i>>] \"d\"\n\
     // note\n a:p:n -- \"b\" + \"\" [weight=2, len=9]\n subgraph s { edge [weight=1.5] b -- {3} } }",
    // JSON
    r#"{"nodes":[{"name":"a"},{"name":"b"},{"name":"c"},{"name":"d"}],"links":[{"source":0,"target":1,"value":2},{"source":1,"target":2,"value":1.5}]}"#,
    r#"{"nodes":[{"name":"a"},{"name":"b"},{"name":"c"},{"name":"d"}],"links":[{"source":"a","target":{"name":"b"},"value":2},{"source":"b","target":"c","value":"1.5"}]}"#,
    r#"{"links":[{"source":0,"target":1,"weight":2},{"source":1,"target":2,"weight":1.5}],"nodes":[{"id":1,"label":"a"},{"id":2,"label":"b"},{"id":3,"label":"c"},{"id":4,"label":"d"}]}"#,
    r#"{"elements":{"nodes":[{"data":{"id":"a","parent":"p"}},{"data":{"id":"b"}},{"data":{"id":"c"}},{"data":{"id":"d"}},{"data":{"id":"p"}}],"edges":[{"data":{"source":"a","target":"b","weight":2}},{"data":{"source":"b","target":"c","weight":1.5}}]}}"#,
    r#"[{"data":{"source":"a","target":"b","weight":2}},{"data":{"id":"a","weight":9}},{"data":{"id":"b"}},{"data":{"id":"c"}},{"group":"nodes","data":{"id":"d"}},{"data":{"id":"e","source":"b","target":"c","weight":1.5}}]"#,
    r#"{"nodes":[{"key":"a"},{"key":"b"},{"key":"3","attributes":{"label":"c"}},{"key":"d"}],"edges":[{"key":"0","source":"a","target":"b","attributes":{"weight":2}},{"source":"b","target":"3","attributes":{"weight":1.5}}]}"#,
    r#"{"graph":{"nodes":{"a":{},"b":{},"c":{},"d":{}},"edges":[{"source":"a","target":"b","metadata":{"weight":2}},{"from":"b","to":"c","weight":1.5}]}}"#,
    r#"{"nodes":["a","b","c","d"],"edges":[[" a ","b",2],["b","c",{"weight":1.5}]]}"#,
    // Tables
    "source,target,weight\na,b,2\nb,c,1.5\nc,d,0",
    ";a;b;c;d\na;;2;;\nb;2;;1,5;\nc;;1,5;;\nd;0;0;0;0",
];

/// The same graph without labels, as Matrix Market has none.
pub const NUMBERED_SAMPLES: &[&str] = &[
    "%%MatrixMarket matrix coordinate real symmetric\n% note\n4 4 2\n2 1 2\n3 2 1.5",
    "%MatrixMarket matrix coordinate real general\r\n4 4 4\r\n2 1 2\r\n1 2 2\r\n3 2 1.5\r\n2 3 1.5",
    "%%MatrixMarket matrix array real symmetric\n4 4\n0\n2\n0\n0\n0\n1.5\n0\n0\n0\n0",
    "MatrixMarket matrix coordinate real symmetric\n2 1 2\n3 2 1.5\n4 1 0",
    "*Vertices 4\n*Edges\n1 2 2\n2 3 1.5",
];
