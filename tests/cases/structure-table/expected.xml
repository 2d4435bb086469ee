<body>
<table>
  <caption>Harvest</caption>
  <row>
    <cell column="1" rowspan="2" header="true">Farm</cell>
    <cell column="2" colspan="2" header="true">Tonnes</cell>
    <cell column="4" rowspan="2" header="true">Crops</cell>
  </row>
  <row>
    <cell column="2" header="true">2023</cell>
    <cell column="3" header="true">2024</cell>
  </row>
  <row>
    <cell column="1">North</cell>
    <cell column="2"/>
    <cell column="3">12</cell>
    <cell column="4"><list type="unordered"><item>rye</item><item>oats</item></list></cell>
  </row>
  <row>
    <cell column="1"/>
    <cell column="2">7<break/>late</cell>
    <cell column="3"/>
    <cell column="4">barley</cell>
  </row>
</table>
</body>
