<body>
<p>It rose.<footnote-ref target="n7">7</footnote-ref></p>
<list type="ordered">
  <item number="5">
    <p>five</p>
    <list type="ordered"><item number="1" label="a">first</item><item number="27" label="aa">later</item></list>
  </item>
  <item number="6">six</item>
</list>
<list type="ordered"><item number="2">two</item><item number="1">one</item></list>
<list type="unordered"><item><p>outer</p><list type="unordered"><item>inner</item></list></item></list>
<list type="definitions"><term>weir</term><item>A low dam.</item></list>
<footnote id="n7" label="7"><p>By a metre.</p></footnote>
</body>
