<body>
<p>See <link href="http://site.test/maps/">the maps</link> or print.</p>
<image src="http://site.test/news/lazy.jpg" alt="Lazy"/>
<image src="http://site.test/full.jpg"/>
<image src="http://site.test/whole.jpg"/>
<image src="http://cdn.test/real.png"/>
<image src="http://site.test/sharp.jpg"/>
<image src="http://site.test/w_800,q_1/a.webp"/>
<figure>
  <image src="http://site.test/news/mid.jpg" href="http://site.test/news/big.jpg"/>
  <caption>The weir</caption>
</figure>
</body>
