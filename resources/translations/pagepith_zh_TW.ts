<?xml version='1.0' encoding='utf-8'?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW" sourcelanguage="en">
  <context>
    <name>Pagepith</name>
    <message>
      <source>  or  </source>
      <translation>  或  </translation>
    </message>
    <message>
      <source> (version {number})</source>
      <translation>（第 {number} 版）</translation>
    </message>
    <message>
      <source>&amp;Annotate</source>
      <translation>標註(&amp;A)</translation>
    </message>
    <message>
      <source>&amp;Download images and attachments</source>
      <translation>下載圖片和附件(&amp;D)</translation>
    </message>
    <message>
      <source>&amp;Edit</source>
      <translation>編輯(&amp;E)</translation>
    </message>
    <message>
      <source>&amp;Export the report…</source>
      <translation>匯出報告(&amp;E)…</translation>
    </message>
    <message>
      <source>&amp;File</source>
      <translation>檔案(&amp;F)</translation>
    </message>
    <message>
      <source>&amp;Help</source>
      <translation>說明(&amp;H)</translation>
    </message>
    <message>
      <source>&amp;Open the page</source>
      <translation>開啟頁面(&amp;O)</translation>
    </message>
    <message>
      <source>&amp;Point at the link or the pager…</source>
      <translation>指出連結或翻頁按鈕(&amp;P)…</translation>
    </message>
    <message>
      <source>&amp;Remove the collection…</source>
      <translation>刪除收集任務(&amp;R)…</translation>
    </message>
    <message>
      <source>&amp;Review</source>
      <translation>審核(&amp;R)</translation>
    </message>
    <message>
      <source>&amp;Show the browser, to sign in or load more first</source>
      <translation>顯示瀏覽器，以便先登入或載入更多內容(&amp;S)</translation>
    </message>
    <message>
      <source>&amp;Sign in…</source>
      <translation>登入(&amp;S)…</translation>
    </message>
    <message>
      <source>&amp;Template</source>
      <translation>範本(&amp;T)</translation>
    </message>
    <message>
      <source>&amp;Use the held reply</source>
      <translation>採用暫扣的回應(&amp;U)</translation>
    </message>
    <message>
      <source>&amp;View</source>
      <translation>檢視(&amp;V)</translation>
    </message>
    <message>
      <source>(empty)</source>
      <translation>（空）</translation>
    </message>
    <message>
      <source>(none)</source>
      <translation>（無）</translation>
    </message>
    <message>
      <source>(not found)</source>
      <translation>（未找到）</translation>
    </message>
    <message>
      <source>(not read)</source>
      <translation>（無法辨識）</translation>
    </message>
    <message>
      <source>(one page only)</source>
      <translation>（僅限一個頁面）</translation>
    </message>
    <message>
      <source>(removed) {rule}</source>
      <translation>（已移除）{rule}</translation>
    </message>
    <message>
      <source>(the site learns from it)</source>
      <translation>（整個網站會從中學習）</translation>
    </message>
    <message>
      <source>(this page only)</source>
      <translation>（僅限本頁）</translation>
    </message>
    <message>
      <source>(waits until the page has this part again)</source>
      <translation>（等待頁面重新出現這一部分）</translation>
    </message>
    <message>
      <source>1 block</source>
      <translation>1 個文字區塊</translation>
    </message>
    <message>
      <source>1 page</source>
      <translation>1 個頁面</translation>
    </message>
    <message>
      <source>1 row</source>
      <translation>1 列</translation>
    </message>
    <message>
      <source>1 thing to check</source>
      <translation>1 處待核對</translation>
    </message>
    <message>
      <source>1. Collect</source>
      <translation>1. 收集</translation>
    </message>
    <message>
      <source>1900 to 1999</source>
      <translation>1900 至 1999</translation>
    </message>
    <message>
      <source>1936 to 2035</source>
      <translation>1936 至 2035</translation>
    </message>
    <message>
      <source>2. Review</source>
      <translation>2. 審核</translation>
    </message>
    <message>
      <source>2000 to 2099</source>
      <translation>2000 至 2099</translation>
    </message>
    <message>
      <source>3. Check</source>
      <translation>3. 檢查</translation>
    </message>
    <message>
      <source>4. Export</source>
      <translation>4. 匯出</translation>
    </message>
    <message>
      <source>A SOCKS4 proxy cannot be used. Name a socks5:// or http:// proxy instead.</source>
      <translation>無法使用 SOCKS4 代理。請改用 socks5:// 或 http:// 代理。</translation>
    </message>
    <message>
      <source>A URL starts with http:// or https://.</source>
      <translation>網址應以 http:// 或 https:// 開頭。</translation>
    </message>
    <message>
      <source>A cluster needs Dask. In the Pagepith folder, run: pip install ".[dask]"</source>
      <translation>叢集需要 Dask。請在 Pagepith 資料夾中執行：pip install ".[dask]"</translation>
    </message>
    <message>
      <source>A collection's list pages keep their own template. Change its plan, or remove it.</source>
      <translation>收集任務的清單頁有自己的範本。請修改其計畫，或刪除該任務。</translation>
    </message>
    <message>
      <source>A correction has changed it since it was accepted.</source>
      <translation>接受之後，它被一次修正改變了。</translation>
    </message>
    <message>
      <source>A field can have {steps} steps, of {length} characters each.</source>
      <translation>一個欄位最多 {steps} 個步驟，每個步驟最多 {length} 個字元。</translation>
    </message>
    <message>
      <source>A field needs a name that no other field has.</source>
      <translation>欄位需要一個不與其他欄位重複的名稱。</translation>
    </message>
    <message>
      <source>A format has no setting named {name}.</source>
      <translation>格式沒有名為 {name} 的設定。</translation>
    </message>
    <message>
      <source>A fuller ring means that this is more likely the main text. See Why.</source>
      <translation>圓環越滿，「這是正文」的真值程度越高。詳見「原因」。</translation>
    </message>
    <message>
      <source>A label cannot be the TEI element “{name}”. Choose from {choices}.</source>
      <translation>標註不能使用 TEI 元素「{name}」。請從以下元素中選擇：{choices}。</translation>
    </message>
    <message>
      <source>A label needs a name of 1 to {most} characters.</source>
      <translation>標註名稱須為 1 至 {most} 個字元。</translation>
    </message>
    <message>
      <source>A label's key is one digit.</source>
      <translation>標註的快捷鍵須為一位數字。</translation>
    </message>
    <message>
      <source>A link is marked as “next” or “follow”.</source>
      <translation>連結只能標記為「next」（下一頁）或「follow」（跟進）。</translation>
    </message>
    <message>
      <source>A list page failed: {url}: {cause}</source>
      <translation>一個清單頁獲取失敗：{url}：{cause}</translation>
    </message>
    <message>
      <source>A list page has rows or columns that were not read: {url}</source>
      <translation>一個清單頁有未讀取的列或欄：{url}</translation>
    </message>
    <message>
      <source>A mapping, stylesheet or schema needs the format XML.</source>
      <translation>使用對應、樣式表或結構描述時，格式必須是 XML。</translation>
    </message>
    <message>
      <source>A new name, or one from the list</source>
      <translation>輸入新名稱，或從列表中選擇</translation>
    </message>
    <message>
      <source>A part of it is not stored.</source>
      <translation>它有一部分未儲存。</translation>
    </message>
    <message>
      <source>A path may have at most {limit} steps.</source>
      <translation>路徑最多可以有 {limit} 級。</translation>
    </message>
    <message>
      <source>A quotation mark in line {line} is never closed.</source>
      <translation>第 {line} 行的引號沒有閉合。</translation>
    </message>
    <message>
      <source>A report's name ends in .xlsx, .csv or .json.</source>
      <translation>報告的檔案名應以 .xlsx、.csv 或 .json 結尾。</translation>
    </message>
    <message>
      <source>A role is one of these: {names}.</source>
      <translation>角色須為以下之一：{names}。</translation>
    </message>
    <message>
      <source>A row for each</source>
      <translation>每列對應</translation>
    </message>
    <message>
      <source>A rule conflicts with its accepted result.</source>
      <translation>有規則與它已接受的結果衝突。</translation>
    </message>
    <message>
      <source>A rule may have at most {limit:,} characters.</source>
      <translation>一條規則最多 {limit:,} 個字元。</translation>
    </message>
    <message>
      <source>A rule would change a page that you accepted. That page keeps its result.</source>
      <translation>有規則會改變你已接受的頁面。該頁面仍保留原結果。</translation>
    </message>
    <message>
      <source>A scale is a whole number from 1 to {most:,}.</source>
      <translation>倍數須是 1 到 {most:,} 之間的整數。</translation>
    </message>
    <message>
      <source>A spot check needs at least one page.</source>
      <translation>抽查至少需要一個頁面。</translation>
    </message>
    <message>
      <source>A spot check of random pages shows how many of the unchecked ones may be wrong.</source>
      <translation>隨機抽查一些頁面，可以估計未檢查的頁面中有多少可能有誤。</translation>
    </message>
    <message>
      <source>A step is trim, replace, extract or substitute.</source>
      <translation>步驟只能是 trim、replace、extract 或 substitute。</translation>
    </message>
    <message>
      <source>A stylesheet could not be fetched, so text that it hides may be kept. Fetch it again.</source>
      <translation>有樣式表未能獲取，它所隱藏的文字可能被保留。請重新獲取。</translation>
    </message>
    <message>
      <source>A stylesheet in the page</source>
      <translation>頁面內的樣式表</translation>
    </message>
    <message>
      <source>A template needs a name that no other template has.</source>
      <translation>範本需要一個不與其他範本重複的名稱。</translation>
    </message>
    <message>
      <source>A type is text, number, money, date or address.</source>
      <translation>類型只能是 text、number、money、date 或 address。</translation>
    </message>
    <message>
      <source>A unit or a currency is plain text.</source>
      <translation>單位和貨幣須是純文字。</translation>
    </message>
    <message>
      <source>About Pagepith</source>
      <translation>關於 Pagepith</translation>
    </message>
    <message>
      <source>About the project</source>
      <translation>專案簡介</translation>
    </message>
    <message>
      <source>About this page</source>
      <translation>關於本頁</translation>
    </message>
    <message>
      <source>Accept</source>
      <translation>接受</translation>
    </message>
    <message>
      <source>Accept and go to the next page</source>
      <translation>接受並轉到下一頁</translation>
    </message>
    <message>
      <source>Accept and next</source>
      <translation>接受並繼續</translation>
    </message>
    <message>
      <source>Accept many</source>
      <translation>批次接受</translation>
    </message>
    <message>
      <source>Accept many…</source>
      <translation>批次接受…</translation>
    </message>
    <message>
      <source>Accept repair</source>
      <translation>接受修復</translation>
    </message>
    <message>
      <source>Accept the repair</source>
      <translation>接受修復</translation>
    </message>
    <message>
      <source>Accept the rest of this template…</source>
      <translation>接受此範本的其餘頁面…</translation>
    </message>
    <message>
      <source>Accept the sure page</source>
      <translation>接受有把握的頁面</translation>
    </message>
    <message>
      <source>Accept the sure pages</source>
      <translation>接受有把握的頁面</translation>
    </message>
    <message>
      <source>Accept the {count:,} sure pages</source>
      <translation>接受 {count:,} 個有把握的頁面</translation>
    </message>
    <message>
      <source>Accept {count} pages</source>
      <translation>接受 {count} 個頁面</translation>
    </message>
    <message>
      <source>Accepted</source>
      <translation>已接受</translation>
    </message>
    <message>
      <source>Accepted page</source>
      <translation>已接受的頁面</translation>
    </message>
    <message>
      <source>Accepted {pages}.</source>
      <translation>已接受 {pages}。</translation>
    </message>
    <message>
      <source>Accepted, and in conflict: {count:,}</source>
      <translation>與已接受頁面衝突：{count:,}</translation>
    </message>
    <message>
      <source>Accepting pages</source>
      <translation>正在接受頁面</translation>
    </message>
    <message>
      <source>Accepts the listed pages that are sure and have nothing odd.</source>
      <translation>接受清單中有把握且沒有異常的頁面。</translation>
    </message>
    <message>
      <source>Add</source>
      <translation>新增</translation>
    </message>
    <message>
      <source>Add URLs</source>
      <translation>新增網址</translation>
    </message>
    <message>
      <source>Add URLs…</source>
      <translation>新增網址…</translation>
    </message>
    <message>
      <source>Add a folder</source>
      <translation>新增資料夾</translation>
    </message>
    <message>
      <source>Add a folder…</source>
      <translation>新增資料夾…</translation>
    </message>
    <message>
      <source>Add a label</source>
      <translation>新增標註</translation>
    </message>
    <message>
      <source>Add a list to the table</source>
      <translation>將清單加入表格</translation>
    </message>
    <message>
      <source>Add as a new rule</source>
      <translation>新增為新規則</translation>
    </message>
    <message>
      <source>Add pages</source>
      <translation>新增頁面</translation>
    </message>
    <message>
      <source>Add pages…</source>
      <translation>新增頁面…</translation>
    </message>
    <message>
      <source>Add proposed fields</source>
      <translation>新增建議的欄位</translation>
    </message>
    <message>
      <source>Add rule</source>
      <translation>新增規則</translation>
    </message>
    <message>
      <source>Add saved pages, or fetch them from a site.</source>
      <translation>新增儲存的網頁，或從網站取得。</translation>
    </message>
    <message>
      <source>Add tags</source>
      <translation>新增標籤</translation>
    </message>
    <message>
      <source>Add tags…</source>
      <translation>新增標籤…</translation>
    </message>
    <message>
      <source>Add the linked page</source>
      <translation>新增連結指向的頁面</translation>
    </message>
    <message>
      <source>Add the offered rows or values to the table</source>
      <translation>將建議的列或值加入表格</translation>
    </message>
    <message>
      <source>Add the ticked fields</source>
      <translation>新增勾選的欄位</translation>
    </message>
    <message>
      <source>Add to the table</source>
      <translation>加入表格</translation>
    </message>
    <message>
      <source>Added {pages}.</source>
      <translation>已新增 {pages}。</translation>
    </message>
    <message>
      <source>Adding pages</source>
      <translation>正在新增頁面</translation>
    </message>
    <message>
      <source>Address</source>
      <translation>網址</translation>
    </message>
    <message>
      <source>Add…</source>
      <translation>新增…</translation>
    </message>
    <message>
      <source>After</source>
      <translation>修改後</translation>
    </message>
    <message>
      <source>All</source>
      <translation>全部</translation>
    </message>
    <message>
      <source>All columns</source>
      <translation>所有欄</translation>
    </message>
    <message>
      <source>All files</source>
      <translation>所有檔案</translation>
    </message>
    <message>
      <source>All pages</source>
      <translation>全部頁面</translation>
    </message>
    <message>
      <source>All sites</source>
      <translation>所有網站</translation>
    </message>
    <message>
      <source>All the site's other pages have one.</source>
      <translation>此網站的其他頁面都有這一項。</translation>
    </message>
    <message>
      <source>All the text of the main region is in one CSS group.</source>
      <translation>主區域的全部文字都屬於同一個 CSS 群組。</translation>
    </message>
    <message>
      <source>Already in the project: {pages}.</source>
      <translation>專案中已有 {pages}。</translation>
    </message>
    <message>
      <source>Also write</source>
      <translation>同時匯出</translation>
    </message>
    <message>
      <source>An Excel sheet is full. Its rows go on in “{name}”.</source>
      <translation>Excel 工作表已滿，其餘的列接續在「{name}」中。</translation>
    </message>
    <message>
      <source>An action is one of these: {names}.</source>
      <translation>動作須是以下之一：{names}。</translation>
    </message>
    <message>
      <source>An attribute cannot repeat.</source>
      <translation>屬性不能重複。</translation>
    </message>
    <message>
      <source>Another program keeps {path} busy. Try again when it has finished.</source>
      <translation>另一個程式正在佔用 {path}。請等它結束後重試。</translation>
    </message>
    <message>
      <source>Another program, such as a sync client, has replaced or moved {path} while it was open. Your work up to this step is saved as {copy}. Open one of the two to go on.</source>
      <translation>{path} 在開啟期間被其他程式（如同步軟體）替換或移動了。此前的工作已另存為 {copy}。請開啟其中一個繼續。</translation>
    </message>
    <message>
      <source>Answer no</source>
      <translation>回答「否」</translation>
    </message>
    <message>
      <source>Answer yes</source>
      <translation>回答「是」</translation>
    </message>
    <message>
      <source>Any column</source>
      <translation>任一欄</translation>
    </message>
    <message>
      <source>Any tag</source>
      <translation>所有標籤</translation>
    </message>
    <message>
      <source>As saved in {name}</source>
      <translation>依「{name}」中儲存的範圍</translation>
    </message>
    <message>
      <source>As shown</source>
      <translation>按頁面所示</translation>
    </message>
    <message>
      <source>As the page has it</source>
      <translation>頁面原文</translation>
    </message>
    <message>
      <source>As the system</source>
      <translation>跟隨系統</translation>
    </message>
    <message>
      <source>Attachments that have not been fetched: {count:,}. Collect again.</source>
      <translation>尚未獲取的附件：{count:,} 個。請再次收集。</translation>
    </message>
    <message>
      <source>Author</source>
      <translation>作者</translation>
    </message>
    <message>
      <source>Automatic</source>
      <translation>自動</translation>
    </message>
    <message>
      <source>Automatic: {choice}</source>
      <translation>自動：{choice}</translation>
    </message>
    <message>
      <source>Back</source>
      <translation>返回</translation>
    </message>
    <message>
      <source>Back to the page before</source>
      <translation>返回上一頁</translation>
    </message>
    <message>
      <source>Because</source>
      <translation>原因</translation>
    </message>
    <message>
      <source>Before</source>
      <translation>修改前</translation>
    </message>
    <message>
      <source>Before and after</source>
      <translation>前後對比</translation>
    </message>
    <message>
      <source>Body and labels</source>
      <translation>正文與標註</translation>
    </message>
    <message>
      <source>Bring the rule back</source>
      <translation>恢復該規則</translation>
    </message>
    <message>
      <source>CSS group {group}</source>
      <translation>CSS 群組 {group}</translation>
    </message>
    <message>
      <source>CSS groups</source>
      <translation>CSS 群組</translation>
    </message>
    <message>
      <source>CSV, a row for each label</source>
      <translation>CSV，每個標註一行</translation>
    </message>
    <message>
      <source>CSV, a row for each page</source>
      <translation>CSV，每個頁面一列</translation>
    </message>
    <message>
      <source>CSV, a row for each record</source>
      <translation>CSV，每條記錄一列</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>取消</translation>
    </message>
    <message>
      <source>Cannot make the link {link}: {cause}.</source>
      <translation>無法建立連結 {link}：{cause}。</translation>
    </message>
    <message>
      <source>Cannot write {place}: the disk is full. Make room and try again.</source>
      <translation>無法寫入 {place}：磁碟已滿。請騰出空間後重試。</translation>
    </message>
    <message>
      <source>Cannot write {place}: {cause}.</source>
      <translation>無法寫入 {place}：{cause}。</translation>
    </message>
    <message>
      <source>Caption</source>
      <translation>圖表說明</translation>
    </message>
    <message>
      <source>Capture</source>
      <translation>擷取</translation>
    </message>
    <message>
      <source>Capture rendered page</source>
      <translation>擷取轉譯後的頁面</translation>
    </message>
    <message>
      <source>Capture rendered page…</source>
      <translation>擷取轉譯後的頁面…</translation>
    </message>
    <message>
      <source>Capture this page</source>
      <translation>擷取此頁面</translation>
    </message>
    <message>
      <source>Capturing the page</source>
      <translation>正在擷取頁面</translation>
    </message>
    <message>
      <source>Change</source>
      <translation>修改</translation>
    </message>
    <message>
      <source>Change URL pattern</source>
      <translation>更改網址模式</translation>
    </message>
    <message>
      <source>Change note and tags</source>
      <translation>修改備註和標籤</translation>
    </message>
    <message>
      <source>Change page details</source>
      <translation>修改頁面資訊</translation>
    </message>
    <message>
      <source>Change the &amp;plan…</source>
      <translation>修改計畫(&amp;P)…</translation>
    </message>
    <message>
      <source>Change the format of {name}</source>
      <translation>變更 {name} 的格式</translation>
    </message>
    <message>
      <source>Change the page</source>
      <translation>修改該頁面</translation>
    </message>
    <message>
      <source>Change the steps of {name}</source>
      <translation>更改 {name} 的步驟</translation>
    </message>
    <message>
      <source>Change the type of {name}</source>
      <translation>更改 {name} 的類型</translation>
    </message>
    <message>
      <source>Changed</source>
      <translation>有變化</translation>
    </message>
    <message>
      <source>Changed pages</source>
      <translation>有變化的頁面</translation>
    </message>
    <message>
      <source>Changed since its earlier version: {parts}.</source>
      <translation>與先前版本相比有變化：{parts}。</translation>
    </message>
    <message>
      <source>Changed:</source>
      <translation>有變化：</translation>
    </message>
    <message>
      <source>Changed: {pages}</source>
      <translation>有變化：{pages}</translation>
    </message>
    <message>
      <source>Changes</source>
      <translation>變化</translation>
    </message>
    <message>
      <source>Characters of text under the node</source>
      <translation>節點下文字的字元數</translation>
    </message>
    <message>
      <source>Checked</source>
      <translation>已核對</translation>
    </message>
    <message>
      <source>Checking pages</source>
      <translation>正在檢查頁面</translation>
    </message>
    <message>
      <source>Choose</source>
      <translation>選擇</translation>
    </message>
    <message>
      <source>Choose a correction to see it in its page.</source>
      <translation>選擇一項修正，在所在頁面中檢視。</translation>
    </message>
    <message>
      <source>Choose a page</source>
      <translation>選擇頁面</translation>
    </message>
    <message>
      <source>Choose a page from the list.</source>
      <translation>請從清單中選擇一個頁面。</translation>
    </message>
    <message>
      <source>Choose a rule to see its matches and edit it, or type a new one.</source>
      <translation>選擇一條規則以檢視相符項目並編輯，或輸入一條新規則。</translation>
    </message>
    <message>
      <source>Choose from the proposed names: {names}</source>
      <translation>請從建議的名稱中選擇：{names}</translation>
    </message>
    <message>
      <source>Choose rows or values for the table…</source>
      <translation>選擇要加入表格的列或值…</translation>
    </message>
    <message>
      <source>Choose some of the template's pages, but not all.</source>
      <translation>請選擇該範本的部分頁面，不能全選。</translation>
    </message>
    <message>
      <source>Choose the columns</source>
      <translation>選擇欄</translation>
    </message>
    <message>
      <source>Choose the format…</source>
      <translation>選擇格式…</translation>
    </message>
    <message>
      <source>Choose the line that looks correct.</source>
      <translation>請選擇顯示正確的一行。</translation>
    </message>
    <message>
      <source>Choose…</source>
      <translation>選擇…</translation>
    </message>
    <message>
      <source>Click anything in the page, the tree or the groups to see why it is kept or dropped.</source>
      <translation>按一下頁面、標籤樹或群組中的任意內容，檢視它被保留或捨棄的原因。</translation>
    </message>
    <message>
      <source>Click the pager</source>
      <translation>點選翻頁按鈕</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>關閉</translation>
    </message>
    <message>
      <source>Code</source>
      <translation>程式碼</translation>
    </message>
    <message>
      <source>Collect</source>
      <translation>收集</translation>
    </message>
    <message>
      <source>Collect a site</source>
      <translation>收集網站</translation>
    </message>
    <message>
      <source>Collect a site…</source>
      <translation>收集網站…</translation>
    </message>
    <message>
      <source>Collect again</source>
      <translation>重新收集</translation>
    </message>
    <message>
      <source>Collecting</source>
      <translation>正在收集</translation>
    </message>
    <message>
      <source>Collection's title</source>
      <translation>文集標題</translation>
    </message>
    <message>
      <source>Collections</source>
      <translation>收集任務</translation>
    </message>
    <message>
      <source>Colour</source>
      <translation>顏色</translation>
    </message>
    <message>
      <source>Colour…</source>
      <translation>顏色…</translation>
    </message>
    <message>
      <source>Column</source>
      <translation>欄</translation>
    </message>
    <message>
      <source>Column to filter by</source>
      <translation>用於篩選的欄</translation>
    </message>
    <message>
      <source>Columns</source>
      <translation>欄</translation>
    </message>
    <message>
      <source>Columns can be chosen for Excel, CSV and JSON.</source>
      <translation>只有 Excel、CSV 和 JSON 可以選擇欄。</translation>
    </message>
    <message>
      <source>Columns {columns} all hold URLs. Put the heading url above the one to fetch.</source>
      <translation>第 {columns} 欄都含有網址。請在要取得的那一欄上方加上標題 url。</translation>
    </message>
    <message>
      <source>Complete.</source>
      <translation>已完整收集。</translation>
    </message>
    <message>
      <source>Confidence of at least</source>
      <translation>信心度不低於</translation>
    </message>
    <message>
      <source>Conflicts</source>
      <translation>衝突</translation>
    </message>
    <message>
      <source>Conflicts: {count:,}</source>
      <translation>衝突：{count:,}</translation>
    </message>
    <message>
      <source>Copy</source>
      <translation>複製</translation>
    </message>
    <message>
      <source>Copy XPath</source>
      <translation>複製 XPath</translation>
    </message>
    <message>
      <source>Copy the selected cells</source>
      <translation>複製所選儲存格</translation>
    </message>
    <message>
      <source>Correct</source>
      <translation>正確</translation>
    </message>
    <message>
      <source>Correct a few pages, and accept the rest.</source>
      <translation>修正幾個頁面，再接受其餘的。</translation>
    </message>
    <message>
      <source>Correction</source>
      <translation>修正</translation>
    </message>
    <message>
      <source>Corrections</source>
      <translation>修正</translation>
    </message>
    <message>
      <source>Currency</source>
      <translation>貨幣</translation>
    </message>
    <message>
      <source>Dark</source>
      <translation>深色</translation>
    </message>
    <message>
      <source>Date</source>
      <translation>日期</translation>
    </message>
    <message>
      <source>Day first</source>
      <translation>日在前</translation>
    </message>
    <message>
      <source>Day order</source>
      <translation>日月順序</translation>
    </message>
    <message>
      <source>Decimal comma</source>
      <translation>逗號作小數點</translation>
    </message>
    <message>
      <source>Decimal mark</source>
      <translation>小數點符號</translation>
    </message>
    <message>
      <source>Decimal point</source>
      <translation>圓點作小數點</translation>
    </message>
    <message>
      <source>Degree</source>
      <translation>真值程度</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>刪除</translation>
    </message>
    <message>
      <source>Delete template</source>
      <translation>刪除範本</translation>
    </message>
    <message>
      <source>Delete the label {name}</source>
      <translation>刪除標註 {name}</translation>
    </message>
    <message>
      <source>Delete…</source>
      <translation>刪除…</translation>
    </message>
    <message>
      <source>Details</source>
      <translation>詳情</translation>
    </message>
    <message>
      <source>Disable template</source>
      <translation>停用範本</translation>
    </message>
    <message>
      <source>Dismiss</source>
      <translation>關閉提示</translation>
    </message>
    <message>
      <source>Displayable characters</source>
      <translation>可顯示字元數</translation>
    </message>
    <message>
      <source>Do the same for all {pages} with this rule</source>
      <translation>對涉及此規則的全部 {pages}都這樣處理</translation>
    </message>
    <message>
      <source>Document</source>
      <translation>文件</translation>
    </message>
    <message>
      <source>Documents: {delivered:,}. Files: {files:,}.</source>
      <translation>文件：{delivered:,} 份。檔案：{files:,} 個。</translation>
    </message>
    <message>
      <source>Drop</source>
      <translation>捨棄</translation>
    </message>
    <message>
      <source>Drop it</source>
      <translation>捨棄</translation>
    </message>
    <message>
      <source>Drop smallest</source>
      <translation>捨棄最小群組</translation>
    </message>
    <message>
      <source>Drop this line</source>
      <translation>捨棄此行</translation>
    </message>
    <message>
      <source>Dropped, as all the text under this heading is dropped.</source>
      <translation>已捨棄：此標題下的文字已全部捨棄。</translation>
    </message>
    <message>
      <source>Dropped, as the site's accepted pages drop blocks with {likeness}.</source>
      <translation>已捨棄：此網站已接受的頁面捨棄了{likeness}的文字區塊。</translation>
    </message>
    <message>
      <source>Dropped, {chance:.0%} likely to be main content, {why}.</source>
      <translation>已捨棄，是正文的可能性為 {chance:.0%}，{why}。</translation>
    </message>
    <message>
      <source>Dropped: a script would move or replace this, and the result is read instead.</source>
      <translation>已捨棄：指令碼會移動或取代此內容，因此改為讀取指令碼處理後的結果。</translation>
    </message>
    <message>
      <source>Dropped: it is a button in a caption.</source>
      <translation>已捨棄：它是圖說中的按鈕。</translation>
    </message>
    <message>
      <source>Dropped: it is a button or a label that stands with a block of code.</source>
      <translation>已捨棄：它是程式碼區塊旁的按鈕或標籤。</translation>
    </message>
    <message>
      <source>Dropped: it is a line number beside code.</source>
      <translation>已捨棄：它是程式碼旁的行號。</translation>
    </message>
    <message>
      <source>Dropped: it is a second copy of the picture or player before it.</source>
      <translation>已捨棄：它是前一張圖片或前一個播放器的複本。</translation>
    </message>
    <message>
      <source>Dropped: it is a spacer, a counter, a button or an advertisement.</source>
      <translation>已捨棄：它是佔位圖、計數器、按鈕或廣告。</translation>
    </message>
    <message>
      <source>Dropped: it leads from a footnote back to its marker.</source>
      <translation>已捨棄：它是從註腳返回標記處的連結。</translation>
    </message>
    <message>
      <source>Dropped: it leads to the previous and next pages.</source>
      <translation>已捨棄：它指向上一頁和下一頁。</translation>
    </message>
    <message>
      <source>Dropped: it repeats the marker, which the footnote has as its label.</source>
      <translation>已捨棄：它與標記重複，註腳已用該標記作為編號。</translation>
    </message>
    <message>
      <source>Dropped: the page hides it, and shows most of the story.</source>
      <translation>已捨棄：頁面隱藏了它，而正文的大部分是可見的。</translation>
    </message>
    <message>
      <source>Dropped: the page hides these words.</source>
      <translation>已捨棄：頁面隱藏了這些文字。</translation>
    </message>
    <message>
      <source>Dropped: the page hides this cell of the table.</source>
      <translation>已捨棄：頁面隱藏了表格的這個單元格。</translation>
    </message>
    <message>
      <source>Dropped: the same paragraph is kept earlier in the page.</source>
      <translation>已捨棄：頁面前面已保留了相同的段落。</translation>
    </message>
    <message>
      <source>Dropped: the text around it is dropped too.</source>
      <translation>已捨棄：它周圍的文字也已捨棄。</translation>
    </message>
    <message>
      <source>Dropped: these words are only for screen readers.</source>
      <translation>已捨棄：這些文字僅供螢幕閱讀器使用。</translation>
    </message>
    <message>
      <source>Dropped: this is a link for editing the page.</source>
      <translation>已捨棄：這是用於編輯頁面的連結。</translation>
    </message>
    <message>
      <source>Dropped: this is a link to its own place in the page.</source>
      <translation>已捨棄：這是指向它自身在頁面中位置的連結。</translation>
    </message>
    <message>
      <source>Dropped: {name}</source>
      <translation>已捨棄：{name}</translation>
    </message>
    <message>
      <source>Each action is saved as you make it.</source>
      <translation>每個操作都會立即儲存。</translation>
    </message>
    <message>
      <source>Each of these rules would change a page that you accepted, or shaped it and has been removed. The page keeps its result until you decide.</source>
      <translation>以下每條規則，或是會改變你已接受的頁面，或是影響過該頁面但已被移除。在你決定之前，頁面保留原結果。</translation>
    </message>
    <message>
      <source>Each page is stored with its styles and images. A list follows robots.txt.</source>
      <translation>每個頁面連同樣式和圖片一起儲存。取得多個網址時遵守 robots.txt。</translation>
    </message>
    <message>
      <source>Each template needs a name.</source>
      <translation>每個範本都需要名稱。</translation>
    </message>
    <message>
      <source>Edit rule</source>
      <translation>編輯規則</translation>
    </message>
    <message>
      <source>Editor</source>
      <translation>編者</translation>
    </message>
    <message>
      <source>Element or @attribute</source>
      <translation>元素或 @屬性</translation>
    </message>
    <message>
      <source>Enable template</source>
      <translation>啟用範本</translation>
    </message>
    <message>
      <source>Enabled</source>
      <translation>啟用</translation>
    </message>
    <message>
      <source>Encoding</source>
      <translation>編碼</translation>
    </message>
    <message>
      <source>Encoding…</source>
      <translation>編碼…</translation>
    </message>
    <message>
      <source>Enlarge the pane, or put it back</source>
      <translation>放大或還原窗格</translation>
    </message>
    <message>
      <source>Entry {number} of the log is damaged.</source>
      <translation>記錄檔的第 {number} 筆已損毀。</translation>
    </message>
    <message>
      <source>Erase</source>
      <translation>永久刪除</translation>
    </message>
    <message>
      <source>Erase removed pages…</source>
      <translation>永久刪除已移除的頁面…</translation>
    </message>
    <message>
      <source>Erase what was removed ({pages}) from the project file? This cannot be undone. A template that is left with no page is erased too.</source>
      <translation>要從專案檔中永久刪除已移除的內容（{pages}）嗎？此動作無法復原。不再有頁面的範本也會一併刪除。</translation>
    </message>
    <message>
      <source>Erased {pages}.</source>
      <translation>已永久刪除 {pages}。</translation>
    </message>
    <message>
      <source>Examples</source>
      <translation>範例</translation>
    </message>
    <message>
      <source>Excel holds {most:,} columns. Choose fewer.</source>
      <translation>Excel 最多容納 {most:,} 欄。請少選一些。</translation>
    </message>
    <message>
      <source>Excel workbook</source>
      <translation>Excel 活頁簿</translation>
    </message>
    <message>
      <source>Expect the {count:,} rows that the site states</source>
      <translation>應有網站所稱的 {count:,} 列</translation>
    </message>
    <message>
      <source>Export</source>
      <translation>匯出</translation>
    </message>
    <message>
      <source>Export all templates…</source>
      <translation>匯出全部範本…</translation>
    </message>
    <message>
      <source>Export templates</source>
      <translation>匯出範本</translation>
    </message>
    <message>
      <source>Export the report</source>
      <translation>匯出報告</translation>
    </message>
    <message>
      <source>Export this template…</source>
      <translation>匯出此範本…</translation>
    </message>
    <message>
      <source>Exported {pages} to {path}.</source>
      <translation>已將 {pages}匯出到 {path}。</translation>
    </message>
    <message>
      <source>Exporting</source>
      <translation>正在匯出</translation>
    </message>
    <message>
      <source>Export…</source>
      <translation>匯出…</translation>
    </message>
    <message>
      <source>Failed</source>
      <translation>失敗</translation>
    </message>
    <message>
      <source>Failed: {count:,}.</source>
      <translation>失敗 {count:,} 個。</translation>
    </message>
    <message>
      <source>Feature paths</source>
      <translation>特徵路徑</translation>
    </message>
    <message>
      <source>Fetch</source>
      <translation>取得</translation>
    </message>
    <message>
      <source>Fetch styles and images</source>
      <translation>取得樣式和圖片</translation>
    </message>
    <message>
      <source>Fetch what is missing</source>
      <translation>取得缺少的內容</translation>
    </message>
    <message>
      <source>Fetching styles and images</source>
      <translation>正在取得樣式和圖片</translation>
    </message>
    <message>
      <source>Fetching was cancelled.</source>
      <translation>取得已取消。</translation>
    </message>
    <message>
      <source>Field</source>
      <translation>欄位</translation>
    </message>
    <message>
      <source>Fields</source>
      <translation>欄位</translation>
    </message>
    <message>
      <source>Fields of this page</source>
      <translation>本頁的欄位</translation>
    </message>
    <message>
      <source>Files</source>
      <translation>檔案</translation>
    </message>
    <message>
      <source>Files fetched: {count:,}.</source>
      <translation>已取得 {count:,} 個檔案。</translation>
    </message>
    <message>
      <source>Filter</source>
      <translation>篩選</translation>
    </message>
    <message>
      <source>Find</source>
      <translation>尋找</translation>
    </message>
    <message>
      <source>Find in the page</source>
      <translation>在頁面中尋找</translation>
    </message>
    <message>
      <source>First line</source>
      <translation>首行</translation>
    </message>
    <message>
      <source>Fit the page to its pane</source>
      <translation>使頁面適合窗格</translation>
    </message>
    <message>
      <source>Fitted to width, {zoom:.0%}</source>
      <translation>適應寬度，{zoom:.0%}</translation>
    </message>
    <message>
      <source>Fixed text</source>
      <translation>固定文字</translation>
    </message>
    <message>
      <source>Follow a link</source>
      <translation>跟隨連結</translation>
    </message>
    <message>
      <source>For each</source>
      <translation>重複依據</translation>
    </message>
    <message>
      <source>For every page of this site</source>
      <translation>套用至此網站的所有頁面</translation>
    </message>
    <message>
      <source>For new pages at {patterns}</source>
      <translation>適用於以下網址的新頁面：{patterns}</translation>
    </message>
    <message>
      <source>For the whole template</source>
      <translation>套用至整個範本</translation>
    </message>
    <message>
      <source>Format</source>
      <translation>格式</translation>
    </message>
    <message>
      <source>Format of {name}</source>
      <translation>{name} 的格式</translation>
    </message>
    <message>
      <source>Found</source>
      <translation>符合的內容</translation>
    </message>
    <message>
      <source>Found automatically</source>
      <translation>自動識別</translation>
    </message>
    <message>
      <source>From</source>
      <translation>來源</translation>
    </message>
    <message>
      <source>Give a list of the project's pages, or of their ids.</source>
      <translation>請提供專案頁面的清單，或其 id 的清單。</translation>
    </message>
    <message>
      <source>Give a note as text, and tags as a list of words.</source>
      <translation>備註須為文字，標籤須為詞語列表。</translation>
    </message>
    <message>
      <source>Give an XPath or a CSS selector.</source>
      <translation>請輸入 XPath 或 CSS 選擇器。</translation>
    </message>
    <message>
      <source>Give an XPath, a block or a CSS group.</source>
      <translation>請給出 XPath、文字區塊或 CSS 群組。</translation>
    </message>
    <message>
      <source>Give each column a name of its own, which does not start with #.</source>
      <translation>請給每一欄起一個不重複、且不以 # 開頭的名稱。</translation>
    </message>
    <message>
      <source>Give one of the document's labels.</source>
      <translation>請給出該文件中的一個標註。</translation>
    </message>
    <message>
      <source>Give the export a name.</source>
      <translation>請為此匯出設定命名。</translation>
    </message>
    <message>
      <source>Give the field a name of 1 to {most} characters.</source>
      <translation>請為欄位取一個 1 到 {most} 個字元的名稱。</translation>
    </message>
    <message>
      <source>Give the words as text.</source>
      <translation>請以文字形式給出這些文字。</translation>
    </message>
    <message>
      <source>Give “{words}” the role “{name}”?</source>
      <translation>將「{words}」設為「{name}」嗎？</translation>
    </message>
    <message>
      <source>Go on with the spot check</source>
      <translation>繼續抽查</translation>
    </message>
    <message>
      <source>Go to Pages, or back</source>
      <translation>轉到「頁面」，或返回</translation>
    </message>
    <message>
      <source>Go to a page</source>
      <translation>轉到頁面</translation>
    </message>
    <message>
      <source>Go to a page…</source>
      <translation>轉到頁面…</translation>
    </message>
    <message>
      <source>Go to the next pane</source>
      <translation>轉到下一個窗格</translation>
    </message>
    <message>
      <source>Gone</source>
      <translation>已撤下</translation>
    </message>
    <message>
      <source>Guessed</source>
      <translation>自動推測</translation>
    </message>
    <message>
      <source>HTML</source>
      <translation>HTML</translation>
    </message>
    <message>
      <source>Heading</source>
      <translation>欄標題</translation>
    </message>
    <message>
      <source>Heading of a level</source>
      <translation>指定級別的標題</translation>
    </message>
    <message>
      <source>Heading {level}</source>
      <translation>{level} 級標題</translation>
    </message>
    <message>
      <source>Held</source>
      <translation>暫扣</translation>
    </message>
    <message>
      <source>Here</source>
      <translation>本頁</translation>
    </message>
    <message>
      <source>Hide</source>
      <translation>隱藏</translation>
    </message>
    <message>
      <source>History</source>
      <translation>歷史</translation>
    </message>
    <message>
      <source>How text is grouped, and which groups are kept</source>
      <translation>文字如何分組，以及保留哪些群組</translation>
    </message>
    <message>
      <source>Image: {address}</source>
      <translation>圖片：{address}</translation>
    </message>
    <message>
      <source>Import templates</source>
      <translation>匯入範本</translation>
    </message>
    <message>
      <source>Import templates…</source>
      <translation>匯入範本…</translation>
    </message>
    <message>
      <source>In an auxiliary region: {name}.</source>
      <translation>位於輔助區域：{name}。</translation>
    </message>
    <message>
      <source>In any state</source>
      <translation>不限狀態</translation>
    </message>
    <message>
      <source>In the CSS group with the fewest members, {group}.</source>
      <translation>屬於成員最少的 CSS 群組 {group}。</translation>
    </message>
    <message>
      <source>In the CSS group with the most members, {group}.</source>
      <translation>屬於成員最多的 CSS 群組 {group}。</translation>
    </message>
    <message>
      <source>In the main region, and not in its smallest CSS group.</source>
      <translation>位於主區域，且不屬於其中最小的 CSS 群組。</translation>
    </message>
    <message>
      <source>In the main region, drop only the group with the fewest members</source>
      <translation>在主區域內，只捨棄成員最少的群組</translation>
    </message>
    <message>
      <source>In the main region, keep only the group with the most members</source>
      <translation>在主區域內，只保留成員最多的群組</translation>
    </message>
    <message>
      <source>In the page</source>
      <translation>頁面原文</translation>
    </message>
    <message>
      <source>Incomplete.</source>
      <translation>收集不完整。</translation>
    </message>
    <message>
      <source>Install them with the system's package manager, then run: pagepith doctor --fix</source>
      <translation>請用系統的套件管理器安裝它們，然後執行：pagepith doctor --fix</translation>
    </message>
    <message>
      <source>Is the author “{author}”?</source>
      <translation>作者是「{author}」嗎？</translation>
    </message>
    <message>
      <source>Is the date {date}?</source>
      <translation>日期是 {date} 嗎？</translation>
    </message>
    <message>
      <source>Is the title “{title}”?</source>
      <translation>標題是「{title}」嗎？</translation>
    </message>
    <message>
      <source>It can have one source or one text.</source>
      <translation>它只能有一個來源或一段固定文字。</translation>
    </message>
    <message>
      <source>It cannot be fetched: {cause}</source>
      <translation>無法取得：{cause}</translation>
    </message>
    <message>
      <source>It cannot be read: {cause}.</source>
      <translation>無法讀取：{cause}。</translation>
    </message>
    <message>
      <source>It contradicts {count} of the pages that you accepted.</source>
      <translation>它與你已接受的 {count} 個頁面矛盾。</translation>
    </message>
    <message>
      <source>It ends in the middle of the page.</source>
      <translation>頁面在中途斷開。</translation>
    </message>
    <message>
      <source>It fails on another page of this template. {cause}</source>
      <translation>它在此範本的另一個頁面上出錯。{cause}</translation>
    </message>
    <message>
      <source>It has changed with the page that you accepted.</source>
      <translation>它已隨你接受的頁面而改變。</translation>
    </message>
    <message>
      <source>It has nearly the same text as {name}.</source>
      <translation>它的正文與 {name} 幾乎相同。</translation>
    </message>
    <message>
      <source>It has no text.</source>
      <translation>它沒有正文。</translation>
    </message>
    <message>
      <source>It has none of the list's rows.</source>
      <translation>頁面中沒有該清單的任何一列。</translation>
    </message>
    <message>
      <source>It has not been run yet.</source>
      <translation>尚未執行過。</translation>
    </message>
    <message>
      <source>It has the same text as {name}.</source>
      <translation>它的正文與 {name} 相同。</translation>
    </message>
    <message>
      <source>It has {count} characters; {usual} is usual on its site.</source>
      <translation>它有 {count} 個字元，而該網站的頁面通常有 {usual} 個。</translation>
    </message>
    <message>
      <source>It holds binary data, not a web page.</source>
      <translation>這是二進位資料，不是網頁。</translation>
    </message>
    <message>
      <source>It holds no text.</source>
      <translation>其中沒有文字。</translation>
    </message>
    <message>
      <source>It holds no web page.</source>
      <translation>其中沒有網頁。</translation>
    </message>
    <message>
      <source>It includes or imports {address}, and a stylesheet may read no other file. Put all the templates in one XSLT 1.0 file.</source>
      <translation>它包含或匯入了 {address}，而樣式表不能讀取其他檔案。請把所有範本放進一個 XSLT 1.0 檔案。</translation>
    </message>
    <message>
      <source>It is a PDF, not a web page.</source>
      <translation>這是 PDF，不是網頁。</translation>
    </message>
    <message>
      <source>It is a ZIP inside another archive. Unpack the outer one first.</source>
      <translation>這是另一個壓縮檔裡的 ZIP。請先解壓外層。</translation>
    </message>
    <message>
      <source>It is a hidden folder. To read its pages, give it by name.</source>
      <translation>這是隱藏資料夾。要讀取其中的頁面，請直接指定它。</translation>
    </message>
    <message>
      <source>It is a link to a folder or to another kind of file.</source>
      <translation>這是指向資料夾或其他類型檔案的連結。</translation>
    </message>
    <message>
      <source>It is a list of URLs. To fetch them, give the list as a file.</source>
      <translation>這是網址清單。要取得它們，請以檔案形式給出該清單。</translation>
    </message>
    <message>
      <source>It is a pager.</source>
      <translation>它是分頁導覽。</translation>
    </message>
    <message>
      <source>It is an image, not a web page.</source>
      <translation>這是圖片，不是網頁。</translation>
    </message>
    <message>
      <source>It is an office document, not a web page. Save it as HTML or CSV.</source>
      <translation>這是辦公文件，不是網頁。請另存為 HTML 或 CSV。</translation>
    </message>
    <message>
      <source>It is blank.</source>
      <translation>頁面是空白的。</translation>
    </message>
    <message>
      <source>It is compressed with zstd. Install the backports.zstd package to read it.</source>
      <translation>它使用 zstd 壓縮。請安裝 backports.zstd 套件後再讀取。</translation>
    </message>
    <message>
      <source>It is cut short, or its other parts are missing.</source>
      <translation>它被截斷了，或缺少其他部分。</translation>
    </message>
    <message>
      <source>It is dropped, but it is inside the main text.</source>
      <translation>現已捨棄，但它位於正文之中。</translation>
    </message>
    <message>
      <source>It is dropped, but it is next to the main text.</source>
      <translation>現已捨棄，但它緊鄰正文。</translation>
    </message>
    <message>
      <source>It is dropped, but it looks like the main text.</source>
      <translation>現已捨棄，但它的樣式與正文相同。</translation>
    </message>
    <message>
      <source>It is dropped, but such text is often wanted.</source>
      <translation>現已捨棄，但這類文字常常需要保留。</translation>
    </message>
    <message>
      <source>It is empty until its scripts run. Collect it with scripts.</source>
      <translation>指令碼執行前頁面是空的。請啟用指令碼後再收集。</translation>
    </message>
    <message>
      <source>It is empty.</source>
      <translation>內容為空。</translation>
    </message>
    <message>
      <source>It is in the result that you accepted.</source>
      <translation>它在你接受的結果之中。</translation>
    </message>
    <message>
      <source>It is kept, but it appears on many of the site's pages.</source>
      <translation>現已保留，但該網站的許多頁面都有它。</translation>
    </message>
    <message>
      <source>It is kept, but it is at the edge of the main text.</source>
      <translation>現已保留，但它位於正文的開頭或結尾。</translation>
    </message>
    <message>
      <source>It is kept, but it is mostly links.</source>
      <translation>現已保留，但它大多是連結。</translation>
    </message>
    <message>
      <source>It is kept, but it looks unlike the main text.</source>
      <translation>現已保留，但它的樣式與正文不同。</translation>
    </message>
    <message>
      <source>It is kept, but such text is often unwanted.</source>
      <translation>現已保留，但這類文字常常不需要。</translation>
    </message>
    <message>
      <source>It is kept, but the page hides it.</source>
      <translation>現已保留，但頁面隱藏了它。</translation>
    </message>
    <message>
      <source>It is larger than {limit} MB.</source>
      <translation>它超過了 {limit} MB。</translation>
    </message>
    <message>
      <source>It is neither a file nor a folder.</source>
      <translation>它既不是檔案，也不是資料夾。</translation>
    </message>
    <message>
      <source>It is no longer held, and has not failed.</source>
      <translation>它已不再暫扣，也沒有失敗。</translation>
    </message>
    <message>
      <source>It is not allowed to read {address}.</source>
      <translation>不允許它讀取 {address}。</translation>
    </message>
    <message>
      <source>It is not an XPath.</source>
      <translation>這不是 XPath。</translation>
    </message>
    <message>
      <source>It is not in the result that you accepted.</source>
      <translation>它不在你接受的結果之中。</translation>
    </message>
    <message>
      <source>It is not where it was marked on the site's other pages.</source>
      <translation>它不在此網站其他頁面上標記的位置。</translation>
    </message>
    <message>
      <source>It is outside the main region.</source>
      <translation>它在主區域之外。</translation>
    </message>
    <message>
      <source>It is packed with an unusual method. Unpack the ZIP first.</source>
      <translation>它使用了不常見的壓縮方式。請先解壓該 ZIP。</translation>
    </message>
    <message>
      <source>It is plain text, not a web page.</source>
      <translation>這是純文字，不是網頁。</translation>
    </message>
    <message>
      <source>It is protected by a password. Unpack the ZIP first.</source>
      <translation>它有密碼保護。請先解壓該 ZIP。</translation>
    </message>
    <message>
      <source>It is the first of its template.</source>
      <translation>這是該範本的第一個頁面。</translation>
    </message>
    <message>
      <source>It is the page that Pagepith is least sure of.</source>
      <translation>這是 Pagepith 最沒有把握的頁面。</translation>
    </message>
    <message>
      <source>It is the same story as {name}.</source>
      <translation>它與 {name} 是同一篇文章。</translation>
    </message>
    <message>
      <source>It is {kind}, not a web page.</source>
      <translation>這是 {kind}，不是網頁。</translation>
    </message>
    <message>
      <source>It lacks most of the stored page's text.</source>
      <translation>它缺少已存頁面的大部分文字。</translation>
    </message>
    <message>
      <source>It leads to another site: {url}</source>
      <translation>它指向另一個網站：{url}</translation>
    </message>
    <message>
      <source>It no longer fits its template.</source>
      <translation>它不再符合原來的範本。</translation>
    </message>
    <message>
      <source>It redirects more than {limit} times.</source>
      <translation>重新導向超過 {limit} 次。</translation>
    </message>
    <message>
      <source>It redirects to a sign-in page: {url}</source>
      <translation>它重新導向至登入頁面：{url}</translation>
    </message>
    <message>
      <source>It redirects to another page: {url}</source>
      <translation>它跳轉到了另一個頁面：{url}</translation>
    </message>
    <message>
      <source>It refers to {address}, and Pagepith does not download schemas. Save that file beside this one, and put its file name in schemaLocation.</source>
      <translation>它參照了 {address}，而 Pagepith 不下載結構描述。請把該檔案儲存在此檔案旁，並在 schemaLocation 中填入其檔名。</translation>
    </message>
    <message>
      <source>It reverses an earlier rule for {rule}.</source>
      <translation>它推翻了先前針對 {rule} 的規則。</translation>
    </message>
    <message>
      <source>It revisits a page that is stored in another archive.</source>
      <translation>它引用的頁面儲存在另一個封存檔中。</translation>
    </message>
    <message>
      <source>It says that the page cannot be shown.</source>
      <translation>它提示頁面無法顯示。</translation>
    </message>
    <message>
      <source>It seems to hold the files of the page beside it. To read its pages, give it by name.</source>
      <translation>它看起來是旁邊那個頁面的附屬檔案。若要讀取其中的頁面，請單獨指定它。</translation>
    </message>
    <message>
      <source>It stays on this site, obeys robots.txt, waits between requests, and adds up to {pages} a run.</source>
      <translation>只在本網站內收集，遵守 robots.txt，請求之間有間隔，每次最多新增 {pages}。</translation>
    </message>
    <message>
      <source>It uses no template.</source>
      <translation>它未使用範本。</translation>
    </message>
    <message>
      <source>It uses {feature}, and Pagepith runs only XSLT 1.0. Rewrite it in 1.0, or export without it and run it on the XML with a processor such as Saxon.</source>
      <translation>它使用了 {feature}，而 Pagepith 只能執行 XSLT 1.0。請用 1.0 改寫，或先不用它匯出，再用 Saxon 等處理器對 XML 執行它。</translation>
    </message>
    <message>
      <source>It was at {url}</source>
      <translation>原網址是 {url}</translation>
    </message>
    <message>
      <source>It was learned from {pages}.</source>
      <translation>這是從 {pages}學到的。</translation>
    </message>
    <message>
      <source>It was loaded into another page, not opened as one.</source>
      <translation>它是載入到另一個頁面中的內容，並非單獨開啟的頁面。</translation>
    </message>
    <message>
      <source>It would drop most of the text of {count} of the {tried} other pages that it was tried on.</source>
      <translation>在試用的另外 {tried} 個頁面中，它會捨棄其中 {count} 個的大部分正文。</translation>
    </message>
    <message>
      <source>Its CSS group, {group}, is not the largest in the main region, which is {largest}.</source>
      <translation>它的 CSS 群組 {group} 不是主區域中最大的，最大的是 {largest}。</translation>
    </message>
    <message>
      <source>Its URL is not in the column of the others.</source>
      <translation>它的網址與其他網址不在同一欄。</translation>
    </message>
    <message>
      <source>Its compressed data is cut short.</source>
      <translation>它的壓縮資料不完整。</translation>
    </message>
    <message>
      <source>Its date cannot be read.</source>
      <translation>它的日期無法辨識。</translation>
    </message>
    <message>
      <source>Its date is far from the others of its site.</source>
      <translation>它的日期與該網站的其他頁面相差很遠。</translation>
    </message>
    <message>
      <source>Its date is in the future.</source>
      <translation>它的日期在未來。</translation>
    </message>
    <message>
      <source>Its file was replaced.</source>
      <translation>它的檔案已被替換。</translation>
    </message>
    <message>
      <source>Its style attribute</source>
      <translation>它的 style 屬性</translation>
    </message>
    <message>
      <source>Its template is {name}.</source>
      <translation>它的範本是 {name}。</translation>
    </message>
    <message>
      <source>Its text looks garbled.</source>
      <translation>它的正文像是亂碼。</translation>
    </message>
    <message>
      <source>JSON</source>
      <translation>JSON</translation>
    </message>
    <message>
      <source>JSON Lines</source>
      <translation>JSON Lines</translation>
    </message>
    <message>
      <source>Keep</source>
      <translation>保留</translation>
    </message>
    <message>
      <source>Keep a part</source>
      <translation>部分保留</translation>
    </message>
    <message>
      <source>Keep a regular expression's match</source>
      <translation>保留正規表示式的相符內容</translation>
    </message>
    <message>
      <source>Keep at least one column, or follow a link.</source>
      <translation>請至少保留一欄，或跟隨一個連結。</translation>
    </message>
    <message>
      <source>Keep it</source>
      <translation>保留</translation>
    </message>
    <message>
      <source>Keep largest</source>
      <translation>保留最大群組</translation>
    </message>
    <message>
      <source>Keep the column {name}</source>
      <translation>保留欄 {name}</translation>
    </message>
    <message>
      <source>Keep the correction to its own page</source>
      <translation>修正僅用於原頁面</translation>
    </message>
    <message>
      <source>Keep the page as an exception</source>
      <translation>將該頁面作為例外</translation>
    </message>
    <message>
      <source>Keep them</source>
      <translation>保留</translation>
    </message>
    <message>
      <source>Keep “{words}” and {count:,} more?</source>
      <translation>保留「{words}」及另外 {count:,} 處嗎？</translation>
    </message>
    <message>
      <source>Keep “{words}”?</source>
      <translation>保留「{words}」嗎？</translation>
    </message>
    <message>
      <source>Kept although only {chance:.0%} likely to be main content: on this page, leaving it out is the greater risk.</source>
      <translation>雖然是正文的可能性只有 {chance:.0%}，仍予保留：在本頁，漏掉它的風險更大。</translation>
    </message>
    <message>
      <source>Kept, as the site's accepted pages keep blocks with {likeness}.</source>
      <translation>已保留：此網站已接受的頁面保留了{likeness}的文字區塊。</translation>
    </message>
    <message>
      <source>Kept, {chance:.0%} likely to be main content, {why}.</source>
      <translation>已保留，是正文的可能性為 {chance:.0%}，{why}。</translation>
    </message>
    <message>
      <source>Kept: a reader can open this part of the main text.</source>
      <translation>已保留：這是讀者可以展開的一部分正文。</translation>
    </message>
    <message>
      <source>Kept: another cell in its row of the table is kept.</source>
      <translation>已保留：表格同一列的另一個儲存格也已保留。</translation>
    </message>
    <message>
      <source>Kept: it belongs to a table that is kept.</source>
      <translation>保留：它屬於一個已保留的表格。</translation>
    </message>
    <message>
      <source>Kept: it introduces the main text.</source>
      <translation>保留：它是正文的引言。</translation>
    </message>
    <message>
      <source>Kept: it is a cell of a kept row.</source>
      <translation>保留：它是已保留的列中的儲存格。</translation>
    </message>
    <message>
      <source>Kept: it is a file attached to the main text.</source>
      <translation>已保留：它是正文的附件。</translation>
    </message>
    <message>
      <source>Kept: it is an entry of a list that is kept.</source>
      <translation>保留：它是一個已保留列表中的一項。</translation>
    </message>
    <message>
      <source>Kept: it is between two parts of the main text.</source>
      <translation>已保留：它位於兩部分正文之間，缺了它正文就不連貫。</translation>
    </message>
    <message>
      <source>Kept: it is in the last section of the main text.</source>
      <translation>已保留：它在正文的最後一節中。</translation>
    </message>
    <message>
      <source>Kept: it is the caption of a kept picture.</source>
      <translation>已保留：它是所保留圖片的圖說。</translation>
    </message>
    <message>
      <source>Kept: it is within the main text.</source>
      <translation>已保留：它位於正文之中。</translation>
    </message>
    <message>
      <source>Kept: the main text refers to this note.</source>
      <translation>已保留：正文引用了這則註釋。</translation>
    </message>
    <message>
      <source>Kept: the page has this story only in its data, for a script to show.</source>
      <translation>已保留：這篇文章只存在於頁面的資料中，供指令碼顯示。</translation>
    </message>
    <message>
      <source>Kept: {name}</source>
      <translation>已保留：{name}</translation>
    </message>
    <message>
      <source>Key</source>
      <translation>快捷鍵</translation>
    </message>
    <message>
      <source>Key node</source>
      <translation>關鍵節點</translation>
    </message>
    <message>
      <source>Key nodes</source>
      <translation>關鍵節點</translation>
    </message>
    <message>
      <source>Keyboard shortcuts</source>
      <translation>鍵盤快速鍵</translation>
    </message>
    <message>
      <source>Kind</source>
      <translation>類型</translation>
    </message>
    <message>
      <source>Kind of rule</source>
      <translation>規則類型</translation>
    </message>
    <message>
      <source>Label</source>
      <translation>標註</translation>
    </message>
    <message>
      <source>Label each block in which the pattern finds anything</source>
      <translation>標註所有含匹配內容的文字塊</translation>
    </message>
    <message>
      <source>Label the selection</source>
      <translation>標註所選內容</translation>
    </message>
    <message>
      <source>Label “{words}” as “{name}”?</source>
      <translation>將「{words}」標註為「{name}」嗎？</translation>
    </message>
    <message>
      <source>Label: {name}</source>
      <translation>標註：{name}</translation>
    </message>
    <message>
      <source>Label…</source>
      <translation>標註…</translation>
    </message>
    <message>
      <source>Language</source>
      <translation>語言</translation>
    </message>
    <message>
      <source>Last line</source>
      <translation>末行</translation>
    </message>
    <message>
      <source>Learn templates</source>
      <translation>學習範本</translation>
    </message>
    <message>
      <source>Learned</source>
      <translation>學習所得</translation>
    </message>
    <message>
      <source>Learned from its pages</source>
      <translation>從頁面中學習</translation>
    </message>
    <message>
      <source>Learned patterns that quote your pages were left out: {count:,}. Pin one to share it.</source>
      <translation>有 {count:,} 條學到的模式引用了頁面文字，因此未匯出。固定後即可分享。</translation>
    </message>
    <message>
      <source>Learning templates</source>
      <translation>正在學習範本</translation>
    </message>
    <message>
      <source>Leave them out</source>
      <translation>不保留</translation>
    </message>
    <message>
      <source>Leave unchanged</source>
      <translation>保持不變</translation>
    </message>
    <message>
      <source>Left out of the text: this is the headline, which is given as the title.</source>
      <translation>未計入正文：這是大標題，已作為標題給出。</translation>
    </message>
    <message>
      <source>Length</source>
      <translation>長度</translation>
    </message>
    <message>
      <source>Licence</source>
      <translation>許可協議</translation>
    </message>
    <message>
      <source>Light</source>
      <translation>淺色</translation>
    </message>
    <message>
      <source>Line height</source>
      <translation>行高</translation>
    </message>
    <message>
      <source>Line of text</source>
      <translation>一行文字</translation>
    </message>
    <message>
      <source>Line {number} of the cookie file is not a cookie. Export the cookies in Netscape format, which has tabs between its columns.</source>
      <translation>Cookie 檔案的第 {number} 行不是 Cookie。請以 Netscape 格式匯出，其各欄以定位字元分隔。</translation>
    </message>
    <message>
      <source>Line {number}, {line}: {cause}</source>
      <translation>第 {number} 行，{line}：{cause}</translation>
    </message>
    <message>
      <source>Lines that are kept on many of a site's pages</source>
      <translation>在同一網站的許多頁面上都被保留的行</translation>
    </message>
    <message>
      <source>Link to follow</source>
      <translation>要跟隨的連結</translation>
    </message>
    <message>
      <source>Link: {address}</source>
      <translation>連結：{address}</translation>
    </message>
    <message>
      <source>Links</source>
      <translation>連結</translation>
    </message>
    <message>
      <source>Links not followed: {count:,}.</source>
      <translation>未跟隨的連結：{count:,} 個。</translation>
    </message>
    <message>
      <source>List item</source>
      <translation>列表項</translation>
    </message>
    <message>
      <source>List page {number}</source>
      <translation>清單第 {number} 頁</translation>
    </message>
    <message>
      <source>List {number}: {count:,} rows</source>
      <translation>清單 {number}：{count:,} 列</translation>
    </message>
    <message>
      <source>Look at the odd pages, and make a spot check.</source>
      <translation>檢視異常頁面，並進行抽查。</translation>
    </message>
    <message>
      <source>Look first…</source>
      <translation>先檢視…</translation>
    </message>
    <message>
      <source>Look it over</source>
      <translation>請通讀一遍</translation>
    </message>
    <message>
      <source>MMTD</source>
      <translation>MMTD</translation>
    </message>
    <message>
      <source>MMTD attribute</source>
      <translation>MMTD 屬性</translation>
    </message>
    <message>
      <source>MMTD measures only nodes that hold text.</source>
      <translation>MMTD 只度量含有文字的節點。</translation>
    </message>
    <message>
      <source>MMTD values against their bounds</source>
      <translation>MMTD 各項數值及其界限</translation>
    </message>
    <message>
      <source>Main region</source>
      <translation>主區域</translation>
    </message>
    <message>
      <source>Make a template rule</source>
      <translation>建立範本規則</translation>
    </message>
    <message>
      <source>Make it a rule, which holds whatever is learned later</source>
      <translation>將它設為規則，無論以後學到什麼都有效</translation>
    </message>
    <message>
      <source>Manage</source>
      <translation>管理</translation>
    </message>
    <message>
      <source>Many other pages have the same doubts.</source>
      <translation>它的疑點在其他頁面中最常見。</translation>
    </message>
    <message>
      <source>Many values</source>
      <translation>多個值</translation>
    </message>
    <message>
      <source>Mark</source>
      <translation>標記</translation>
    </message>
    <message>
      <source>Mark a record</source>
      <translation>標記記錄</translation>
    </message>
    <message>
      <source>Mark as &amp;gone</source>
      <translation>標為已撤下(&amp;G)</translation>
    </message>
    <message>
      <source>Mark as a field</source>
      <translation>標記為欄位</translation>
    </message>
    <message>
      <source>Mark as a field…</source>
      <translation>標記為欄位…</translation>
    </message>
    <message>
      <source>Mark as a record</source>
      <translation>標記為記錄</translation>
    </message>
    <message>
      <source>Mark the link as “follow”</source>
      <translation>將連結標記為「跟進」</translation>
    </message>
    <message>
      <source>Mark the link as “next”</source>
      <translation>將連結標記為「下一頁」</translation>
    </message>
    <message>
      <source>Mark {name}</source>
      <translation>標記 {name}</translation>
    </message>
    <message>
      <source>Mark {name} as a field first. Then it can have a type and steps.</source>
      <translation>請先將 {name} 標記為欄位，然後才能設定類型和步驟。</translation>
    </message>
    <message>
      <source>Markdown</source>
      <translation>Markdown</translation>
    </message>
    <message>
      <source>Matches here: {count:,}. Counting the pages that it matches…</source>
      <translation>本頁符合：{count:,}。正在統計符合的頁面…</translation>
    </message>
    <message>
      <source>Matches here: {count:,}. Pages that it matches: {pages}.</source>
      <translation>本頁符合：{count:,}。符合的頁面：{pages}。</translation>
    </message>
    <message>
      <source>Matches in this page</source>
      <translation>本頁的符合項目</translation>
    </message>
    <message>
      <source>Mean branch count</source>
      <translation>平均分支數</translation>
    </message>
    <message>
      <source>Mend words</source>
      <translation>修改文字</translation>
    </message>
    <message>
      <source>Mend words that are all in one block.</source>
      <translation>要修改的文字須在同一個文字塊內。</translation>
    </message>
    <message>
      <source>Mend words…</source>
      <translation>修改文字…</translation>
    </message>
    <message>
      <source>Mended to “{text}”</source>
      <translation>改為「{text}」</translation>
    </message>
    <message>
      <source>Merge</source>
      <translation>合併</translation>
    </message>
    <message>
      <source>Merge templates</source>
      <translation>合併範本</translation>
    </message>
    <message>
      <source>Merge with…</source>
      <translation>合併其他範本…</translation>
    </message>
    <message>
      <source>Messages</source>
      <translation>訊息</translation>
    </message>
    <message>
      <source>Messages and actions</source>
      <translation>訊息和操作</translation>
    </message>
    <message>
      <source>Method</source>
      <translation>方法</translation>
    </message>
    <message>
      <source>Money</source>
      <translation>金額</translation>
    </message>
    <message>
      <source>Month first</source>
      <translation>月在前</translation>
    </message>
    <message>
      <source>More actions for the selection</source>
      <translation>所選內容的更多操作</translation>
    </message>
    <message>
      <source>More…</source>
      <translation>更多…</translation>
    </message>
    <message>
      <source>Move</source>
      <translation>移動</translation>
    </message>
    <message>
      <source>Move down</source>
      <translation>下移</translation>
    </message>
    <message>
      <source>Move pages</source>
      <translation>移動頁面</translation>
    </message>
    <message>
      <source>Move the selected pages to…</source>
      <translation>將所選頁面移到…</translation>
    </message>
    <message>
      <source>Move to another template</source>
      <translation>移到其他範本</translation>
    </message>
    <message>
      <source>Move up</source>
      <translation>上移</translation>
    </message>
    <message>
      <source>Move {pages} to:</source>
      <translation>將 {pages}移到：</translation>
    </message>
    <message>
      <source>Moved</source>
      <translation>已遷移</translation>
    </message>
    <message>
      <source>Moved: {count:,}.</source>
      <translation>已遷移：{count:,} 個。</translation>
    </message>
    <message>
      <source>Multiplied, as the table says</source>
      <translation>按表格所注的單位換算</translation>
    </message>
    <message>
      <source>My notes and tags</source>
      <translation>我的備註和標籤</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>名稱</translation>
    </message>
    <message>
      <source>Name of the column {name}</source>
      <translation>欄 {name} 的名稱</translation>
    </message>
    <message>
      <source>Name {name} after its site, such as example.com.txt.</source>
      <translation>請用網站名為 {name} 命名，例如 example.com.txt。</translation>
    </message>
    <message>
      <source>Name:</source>
      <translation>名稱：</translation>
    </message>
    <message>
      <source>Names of fields, roles and labels</source>
      <translation>欄位、角色和標註的名稱</translation>
    </message>
    <message>
      <source>Namespace</source>
      <translation>命名空間</translation>
    </message>
    <message>
      <source>Narrow</source>
      <translation>縮小</translation>
    </message>
    <message>
      <source>Narrow the selection</source>
      <translation>縮小選擇範圍</translation>
    </message>
    <message>
      <source>New</source>
      <translation>未審核</translation>
    </message>
    <message>
      <source>New name:</source>
      <translation>新名稱：</translation>
    </message>
    <message>
      <source>New pages get this template only at these URLs. * stands for anything. Separate patterns with spaces, or leave this empty to use the learned ones.</source>
      <translation>只有這些網址下的新頁面才使用此範本。* 代表任意內容。多個模式用空格分隔；留空則使用學到的模式。</translation>
    </message>
    <message>
      <source>New project</source>
      <translation>新增專案</translation>
    </message>
    <message>
      <source>New project…</source>
      <translation>新增專案…</translation>
    </message>
    <message>
      <source>Next changed page</source>
      <translation>下一個有變化的頁面</translation>
    </message>
    <message>
      <source>Next page</source>
      <translation>下一頁</translation>
    </message>
    <message>
      <source>Next page to review</source>
      <translation>下一個待審核頁面</translation>
    </message>
    <message>
      <source>Next workspace</source>
      <translation>下一個工作區</translation>
    </message>
    <message>
      <source>No</source>
      <translation>否</translation>
    </message>
    <message>
      <source>No address</source>
      <translation>無網址</translation>
    </message>
    <message>
      <source>No author was found.</source>
      <translation>未找到作者。</translation>
    </message>
    <message>
      <source>No date was found.</source>
      <translation>未找到日期。</translation>
    </message>
    <message>
      <source>No key</source>
      <translation>無快捷鍵</translation>
    </message>
    <message>
      <source>No label</source>
      <translation>不標註</translation>
    </message>
    <message>
      <source>No match</source>
      <translation>無相符項目</translation>
    </message>
    <message>
      <source>No other page changes.</source>
      <translation>其他頁面沒有變化。</translation>
    </message>
    <message>
      <source>No other page is waiting for review.</source>
      <translation>沒有其他待審核的頁面了。</translation>
    </message>
    <message>
      <source>No page has been removed. Remove a page first, then erase it.</source>
      <translation>沒有已移除的頁面。請先移除頁面，再永久刪除。</translation>
    </message>
    <message>
      <source>No page matches.</source>
      <translation>沒有符合條件的頁面。</translation>
    </message>
    <message>
      <source>No page would change.</source>
      <translation>不會有頁面改變。</translation>
    </message>
    <message>
      <source>No question is left, but Pagepith is not sure of the rest. Look it over, and press A.</source>
      <translation>疑點已處理完，但 Pagepith 對其餘內容沒有把握。請通讀一遍，然後按 A。</translation>
    </message>
    <message>
      <source>No question is left. Press A to accept the page.</source>
      <translation>疑點已處理完。按 A 接受此頁面。</translation>
    </message>
    <message>
      <source>No reply is held for it.</source>
      <translation>它沒有暫扣的回應。</translation>
    </message>
    <message>
      <source>No rule conflicts with an accepted page.</source>
      <translation>沒有規則與已接受的頁面衝突。</translation>
    </message>
    <message>
      <source>No rule styles it.</source>
      <translation>沒有樣式規則套用到它。</translation>
    </message>
    <message>
      <source>No stylesheets: only the markup styles this page.</source>
      <translation>沒有樣式表：此頁面的樣式僅由標記決定。</translation>
    </message>
    <message>
      <source>No template</source>
      <translation>無範本</translation>
    </message>
    <message>
      <source>No template has a field named {name}.</source>
      <translation>沒有任何範本含有名為 {name} 的欄位。</translation>
    </message>
    <message>
      <source>No text is kept. Select what belongs to the document and keep it, or remove the page.</source>
      <translation>沒有保留任何文字。請選取並保留屬於文件的內容，或移除此頁面。</translation>
    </message>
    <message>
      <source>No title was found.</source>
      <translation>未找到標題。</translation>
    </message>
    <message>
      <source>Node</source>
      <translation>節點</translation>
    </message>
    <message>
      <source>None was found on this page.</source>
      <translation>本頁中未找到。</translation>
    </message>
    <message>
      <source>None: the first page alone</source>
      <translation>無：只收集第一頁</translation>
    </message>
    <message>
      <source>None: the rows alone</source>
      <translation>無：只收集各列</translation>
    </message>
    <message>
      <source>None: this page is a document</source>
      <translation>無：本頁就是文件</translation>
    </message>
    <message>
      <source>Not followed</source>
      <translation>未跟隨</translation>
    </message>
    <message>
      <source>Not labelled: {name}</source>
      <translation>不標註：{name}</translation>
    </message>
    <message>
      <source>Not read, or unlike the other rows: {text}</source>
      <translation>無法辨識，或與其他列不同：{text}</translation>
    </message>
    <message>
      <source>Not read: {count:,} of {total:,}.</source>
      <translation>共 {total:,} 個，其中 {count:,} 個無法辨識。</translation>
    </message>
    <message>
      <source>Note</source>
      <translation>提示框</translation>
    </message>
    <message>
      <source>Note, tags, address and language…</source>
      <translation>備註、標籤、網址和語言…</translation>
    </message>
    <message>
      <source>Notes and tags are exported only if you ask for them.</source>
      <translation>備註和標籤僅在您要求時才會匯出。</translation>
    </message>
    <message>
      <source>Nothing can be inside an attribute.</source>
      <translation>屬性之內不能再有其他節點。</translation>
    </message>
    <message>
      <source>Nothing has been corrected yet.</source>
      <translation>還沒有任何修正。</translation>
    </message>
    <message>
      <source>Nothing has changed, so the file still holds the last delivery.</source>
      <translation>沒有任何變化，因此檔案中仍是上次交付的內容。</translation>
    </message>
    <message>
      <source>Nothing in the page is at {xpath}.</source>
      <translation>頁面中 {xpath} 處沒有內容。</translation>
    </message>
    <message>
      <source>Nothing is kept. Select some text in the page, and press I to keep it.</source>
      <translation>沒有保留任何內容。請在頁面中選取文字，按 I 保留。</translation>
    </message>
    <message>
      <source>Nothing is new, changed, gone or wrong.</source>
      <translation>沒有新增、變化、撤下或出錯的內容。</translation>
    </message>
    <message>
      <source>Nothing is selected</source>
      <translation>未選擇任何內容</translation>
    </message>
    <message>
      <source>Nothing was found. Select one row in the page, then Mark as a record.</source>
      <translation>未找到任何內容。請在頁面中選取一列，再點「標記為記錄」。</translation>
    </message>
    <message>
      <source>Number</source>
      <translation>數字</translation>
    </message>
    <message>
      <source>Numbers written as text, since Excel cannot hold them whole: {count:,}. Sums leave them out.</source>
      <translation>因 Excel 無法完整儲存而寫成文字的數字：{count:,}。加總時不會計入它們。</translation>
    </message>
    <message>
      <source>Odd</source>
      <translation>異常</translation>
    </message>
    <message>
      <source>One URL on each line:</source>
      <translation>每行一個網址：</translation>
    </message>
    <message>
      <source>One file</source>
      <translation>單個檔案</translation>
    </message>
    <message>
      <source>One file for each page</source>
      <translation>每個頁面一個檔案</translation>
    </message>
    <message>
      <source>Only a heading has a level, which is a number from 1 to 6.</source>
      <translation>只有標題才有級別，級別為 1 至 6。</translation>
    </message>
    <message>
      <source>Only a part of this page was saved or sent. Fetch or save it again.</source>
      <translation>此頁面只儲存或傳送了一部分。請重新取得或儲存。</translation>
    </message>
    <message>
      <source>Only accepted</source>
      <translation>僅已接受的</translation>
    </message>
    <message>
      <source>Only its row in the list was collected. {cause}</source>
      <translation>只收集到了它在清單中的那一列。{cause}</translation>
    </message>
    <message>
      <source>Only its text</source>
      <translation>僅保留文字</translation>
    </message>
    <message>
      <source>Only new or changed</source>
      <translation>僅新增或有變化的</translation>
    </message>
    <message>
      <source>Only those with these words</source>
      <translation>僅含有這些字詞的頁面</translation>
    </message>
    <message>
      <source>Open a mapping file…</source>
      <translation>開啟對應檔…</translation>
    </message>
    <message>
      <source>Open in Review</source>
      <translation>在「審核」中開啟</translation>
    </message>
    <message>
      <source>Open project</source>
      <translation>開啟專案</translation>
    </message>
    <message>
      <source>Open project…</source>
      <translation>開啟專案…</translation>
    </message>
    <message>
      <source>Open this page</source>
      <translation>開啟此頁面</translation>
    </message>
    <message>
      <source>Optional</source>
      <translation>可選</translation>
    </message>
    <message>
      <source>Optional. It ties the page to its site's templates.</source>
      <translation>可選。用於將頁面與所屬網站的範本關聯。</translation>
    </message>
    <message>
      <source>Optional: a regular expression</source>
      <translation>可選：規則運算式</translation>
    </message>
    <message>
      <source>Optional: transform with it</source>
      <translation>可選：用它進行轉換</translation>
    </message>
    <message>
      <source>Optional: validate against it</source>
      <translation>可選：用它進行驗證</translation>
    </message>
    <message>
      <source>Options of the list</source>
      <translation>清單選項</translation>
    </message>
    <message>
      <source>Options of the page</source>
      <translation>頁面選項</translation>
    </message>
    <message>
      <source>Options of the tree</source>
      <translation>標籤樹選項</translation>
    </message>
    <message>
      <source>Or drop files here: saved pages, folders, MHTML, WARC, HAR, web archives, ZIP or a list of URLs.</source>
      <translation>也可以把檔案拖到這裡：儲存的網頁、資料夾、MHTML、WARC、HAR、網頁封存、ZIP 或網址清單。</translation>
    </message>
    <message>
      <source>Other addresses give the same page.</source>
      <translation>其他網址返回了同一個頁面。</translation>
    </message>
    <message>
      <source>Outside the main region.</source>
      <translation>在主區域之外。</translation>
    </message>
    <message>
      <source>Outside the node with the highest truth degree, {degree:.1f}.</source>
      <translation>在真值程度最高（{degree:.1f}）的節點之外。</translation>
    </message>
    <message>
      <source>Page</source>
      <translation>頁面</translation>
    </message>
    <message>
      <source>Page limit</source>
      <translation>頁數上限</translation>
    </message>
    <message>
      <source>Page {number}</source>
      <translation>頁面 {number}</translation>
    </message>
    <message>
      <source>Page {number} is not in the spot check.</source>
      <translation>頁面 {number} 不在此次抽查中。</translation>
    </message>
    <message>
      <source>Pagepith did not mark it, but it is partly like your examples.</source>
      <translation>尚未這樣標記，但它與您的示例部分相似。</translation>
    </message>
    <message>
      <source>Pagepith does not write {suffix} files. Give the output another suffix.</source>
      <translation>Pagepith 無法寫出 {suffix} 檔案。請為輸出換一個副檔名。</translation>
    </message>
    <message>
      <source>Pagepith had an internal error: {error}</source>
      <translation>Pagepith 在此處出錯：{error}</translation>
    </message>
    <message>
      <source>Pagepith had an internal error: {error}. Your earlier work is saved.</source>
      <translation>Pagepith 在此處出錯：{error}。你之前的工作已儲存。</translation>
    </message>
    <message>
      <source>Pagepith has no use for it.</source>
      <translation>Pagepith 用不到它。</translation>
    </message>
    <message>
      <source>Pagepith is still comparing the pages, so more may turn out to be odd.</source>
      <translation>Pagepith 仍在比較頁面，可能還會發現異常。</translation>
    </message>
    <message>
      <source>Pagepith marked it, but it is only partly like your examples.</source>
      <translation>已這樣標記，但它只與您的示例部分相似。</translation>
    </message>
    <message>
      <source>Pagepith will follow this link in every row.</source>
      <translation>Pagepith 將在每一列中跟隨這個連結。</translation>
    </message>
    <message>
      <source>Pagepith will use this to go to the next page.</source>
      <translation>Pagepith 將透過它轉到下一頁。</translation>
    </message>
    <message>
      <source>Pages</source>
      <translation>頁面</translation>
    </message>
    <message>
      <source>Pages left out until all parts of their document are accepted: {count:,}.</source>
      <translation>有 {count:,} 個頁面暫未包含，須等所屬文件的各部分都被接受。</translation>
    </message>
    <message>
      <source>Pages not reviewed: {count:,} of {total:,}.</source>
      <translation>共 {total:,} 個頁面，其中 {count:,} 個未審核。</translation>
    </message>
    <message>
      <source>Pages that are accepted this way keep their corrections but teach their template nothing, and return to the queue if a later correction would change them. Pages with a notice, such as garbled ones, are left for you to look at.</source>
      <translation>以這種方式接受的頁面會保留其修正，但不會用於訓練範本；若之後的修正會改變它們，它們將回到佇列。帶有提示的頁面（如亂碼）會留給你查看。</translation>
    </message>
    <message>
      <source>Pages that wait: {count:,}.</source>
      <translation>等待中的頁面：{count:,} 個。</translation>
    </message>
    <message>
      <source>Pages that would change</source>
      <translation>將會改變的頁面</translation>
    </message>
    <message>
      <source>Pages that would change: {count:,}</source>
      <translation>將會改變的頁面：{count:,}</translation>
    </message>
    <message>
      <source>Pages with an open conflict: {count:,}. They stay as accepted.</source>
      <translation>有 {count:,} 個頁面的衝突尚未解決，它們維持接受時的結果。</translation>
    </message>
    <message>
      <source>Pages, archives and lists</source>
      <translation>網頁、封存檔和清單</translation>
    </message>
    <message>
      <source>Paragraph</source>
      <translation>段落</translation>
    </message>
    <message>
      <source>Part of the mapping</source>
      <translation>對映的組成部分</translation>
    </message>
    <message>
      <source>Part or label</source>
      <translation>正文部分或標註</translation>
    </message>
    <message>
      <source>Partly kept: {name}</source>
      <translation>部分保留：{name}</translation>
    </message>
    <message>
      <source>Parts of the template</source>
      <translation>範本的組成部分</translation>
    </message>
    <message>
      <source>Passed over</source>
      <translation>未採用的內容</translation>
    </message>
    <message>
      <source>Passed over: {count:,}</source>
      <translation>未採用：{count:,}</translation>
    </message>
    <message>
      <source>Paste HTML</source>
      <translation>貼上 HTML</translation>
    </message>
    <message>
      <source>Paste HTML…</source>
      <translation>貼上 HTML…</translation>
    </message>
    <message>
      <source>Pattern</source>
      <translation>模式</translation>
    </message>
    <message>
      <source>Pause collecting</source>
      <translation>暫停收集</translation>
    </message>
    <message>
      <source>Pictures and captions</source>
      <translation>圖片和圖說</translation>
    </message>
    <message>
      <source>Pin</source>
      <translation>固定</translation>
    </message>
    <message>
      <source>Plain text</source>
      <translation>純文字</translation>
    </message>
    <message>
      <source>Plan a collection</source>
      <translation>制定收集計畫</translation>
    </message>
    <message>
      <source>Prefixes</source>
      <translation>前置詞</translation>
    </message>
    <message>
      <source>Press Load more</source>
      <translation>點選「載入更多」</translation>
    </message>
    <message>
      <source>Press {key} to bring back “{pane}”.</source>
      <translation>按 {key} 可重新顯示「{pane}」。</translation>
    </message>
    <message>
      <source>Preview</source>
      <translation>預覽</translation>
    </message>
    <message>
      <source>Progress</source>
      <translation>進度</translation>
    </message>
    <message>
      <source>Projects</source>
      <translation>專案</translation>
    </message>
    <message>
      <source>Projects that you open will be listed here.</source>
      <translation>開啟過的專案會列在這裡。</translation>
    </message>
    <message>
      <source>Publisher</source>
      <translation>出版者</translation>
    </message>
    <message>
      <source>Put it in an element that repeats for each page or record.</source>
      <translation>請把它放在依每個頁面或每條記錄重複的元素中。</translation>
    </message>
    <message>
      <source>PySide6 is not installed.</source>
      <translation>未安裝 PySide6。</translation>
    </message>
    <message>
      <source>Qt cannot load: {cause}</source>
      <translation>無法載入 Qt：{cause}</translation>
    </message>
    <message>
      <source>Qt needs system libraries that are missing: {names}.</source>
      <translation>缺少 Qt 所需的系統程式庫：{names}。</translation>
    </message>
    <message>
      <source>Questions left: {count:,}.</source>
      <translation>剩餘疑點：{count:,}。</translation>
    </message>
    <message>
      <source>Quit</source>
      <translation>結束</translation>
    </message>
    <message>
      <source>Quotation</source>
      <translation>引文</translation>
    </message>
    <message>
      <source>Range of branch counts</source>
      <translation>分支數極差</translation>
    </message>
    <message>
      <source>Read as {used}, the text has “{damage}”. Try another encoding.</source>
      <translation>以 {used} 讀取時，文字中出現「{damage}」。請嘗試其他編碼。</translation>
    </message>
    <message>
      <source>Reading the first page</source>
      <translation>正在讀取第一頁</translation>
    </message>
    <message>
      <source>Reading the first page…</source>
      <translation>正在讀取第一頁…</translation>
    </message>
    <message>
      <source>Recent projects</source>
      <translation>最近的專案</translation>
    </message>
    <message>
      <source>Record</source>
      <translation>記錄</translation>
    </message>
    <message>
      <source>Records marked: {count:,}. Now click a value in one and press F.</source>
      <translation>已標記 {count:,} 條記錄。現在按一下其中一條裡的某個值，再按 F。</translation>
    </message>
    <message>
      <source>Recurring lines</source>
      <translation>重複出現的行</translation>
    </message>
    <message>
      <source>Redo</source>
      <translation>重做</translation>
    </message>
    <message>
      <source>Redo: {action}</source>
      <translation>重做：{action}</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>移除</translation>
    </message>
    <message>
      <source>Remove from the project</source>
      <translation>從專案中移除</translation>
    </message>
    <message>
      <source>Remove label</source>
      <translation>去除標註</translation>
    </message>
    <message>
      <source>Remove page</source>
      <translation>移除頁面</translation>
    </message>
    <message>
      <source>Remove rule</source>
      <translation>移除規則</translation>
    </message>
    <message>
      <source>Remove the rule</source>
      <translation>移除該規則</translation>
    </message>
    <message>
      <source>Remove this collection? Its documents stay. Its plan, its reports, its list pages and the rows that have no document are erased, and this cannot be undone.</source>
      <translation>刪除這個收集任務嗎？其文件會保留。其計畫、報告、清單頁以及沒有文件的列將被徹底清除，且無法復原。</translation>
    </message>
    <message>
      <source>Remove {count} pages</source>
      <translation>移除 {count} 個頁面</translation>
    </message>
    <message>
      <source>Remove {name}</source>
      <translation>移除 {name}</translation>
    </message>
    <message>
      <source>Removed {pages}.</source>
      <translation>已移除 {pages}。</translation>
    </message>
    <message>
      <source>Rename</source>
      <translation>重新命名</translation>
    </message>
    <message>
      <source>Rename column</source>
      <translation>重新命名欄</translation>
    </message>
    <message>
      <source>Rename field</source>
      <translation>重新命名欄位</translation>
    </message>
    <message>
      <source>Rename template</source>
      <translation>重新命名範本</translation>
    </message>
    <message>
      <source>Rename the label</source>
      <translation>重新命名標註</translation>
    </message>
    <message>
      <source>Rename the label {name}</source>
      <translation>重新命名標註 {name}</translation>
    </message>
    <message>
      <source>Rename {name}</source>
      <translation>重新命名 {name}</translation>
    </message>
    <message>
      <source>Rename…</source>
      <translation>重新命名…</translation>
    </message>
    <message>
      <source>Rendered page</source>
      <translation>轉譯後的頁面</translation>
    </message>
    <message>
      <source>Repair template</source>
      <translation>修復範本</translation>
    </message>
    <message>
      <source>Repair…</source>
      <translation>修復…</translation>
    </message>
    <message>
      <source>Replace</source>
      <translation>替換</translation>
    </message>
    <message>
      <source>Replace a regular expression</source>
      <translation>依正規表示式替換</translation>
    </message>
    <message>
      <source>Replace it with a new one</source>
      <translation>改為新的抽查</translation>
    </message>
    <message>
      <source>Replace text</source>
      <translation>替換文字</translation>
    </message>
    <message>
      <source>Replace with</source>
      <translation>替換為</translation>
    </message>
    <message>
      <source>Replies held for you to judge: {count:,}.</source>
      <translation>等你判斷的暫扣回應：{count:,} 個。</translation>
    </message>
    <message>
      <source>Report of the collection</source>
      <translation>收集報告</translation>
    </message>
    <message>
      <source>Report of the collection…</source>
      <translation>收集報告…</translation>
    </message>
    <message>
      <source>Reset the layout</source>
      <translation>重設版面配置</translation>
    </message>
    <message>
      <source>Restore the original</source>
      <translation>恢復原文</translation>
    </message>
    <message>
      <source>Result</source>
      <translation>結果</translation>
    </message>
    <message>
      <source>Result as XML</source>
      <translation>XML 結果</translation>
    </message>
    <message>
      <source>Result as text</source>
      <translation>文字結果</translation>
    </message>
    <message>
      <source>Result, or the page again</source>
      <translation>顯示結果，或回到頁面</translation>
    </message>
    <message>
      <source>Resume collecting</source>
      <translation>繼續收集</translation>
    </message>
    <message>
      <source>Return to the queue</source>
      <translation>退回佇列</translation>
    </message>
    <message>
      <source>Review</source>
      <translation>審核</translation>
    </message>
    <message>
      <source>Right-click the link of one row and mark it as “follow”, or the next page's as “next”.</source>
      <translation>在某一列的連結上按右鍵並標記為「跟進」，或將下一頁的連結標記為「下一頁」。</translation>
    </message>
    <message>
      <source>Role</source>
      <translation>角色</translation>
    </message>
    <message>
      <source>Role: {role}</source>
      <translation>角色：{role}</translation>
    </message>
    <message>
      <source>Roll back</source>
      <translation>回復</translation>
    </message>
    <message>
      <source>Roll back template</source>
      <translation>回復範本</translation>
    </message>
    <message>
      <source>Rows</source>
      <translation>列</translation>
    </message>
    <message>
      <source>Rows with no document, left out with their list pages: {count:,}.</source>
      <translation>沒有文件、隨清單頁一起被略去的列：{count:,} 列。</translation>
    </message>
    <message>
      <source>Rows {first:,} to {last:,}</source>
      <translation>第 {first:,} 至 {last:,} 列</translation>
    </message>
    <message>
      <source>Rows: {count:,} of {total:,}</source>
      <translation>列數：{count:,}/{total:,}</translation>
    </message>
    <message>
      <source>Rows: {delivered:,} of the {seen:,} that were listed. List pages: {pages:,}. Files: {files:,}.</source>
      <translation>列：列出 {seen:,} 列，已得 {delivered:,} 列。清單頁：{pages:,} 個。檔案：{files:,} 個。</translation>
    </message>
    <message>
      <source>Rows: {delivered:,} of the {stated:,} that the site states. List pages: {pages:,}. Files: {files:,}.</source>
      <translation>列：網站稱有 {stated:,} 列，已得 {delivered:,} 列。清單頁：{pages:,} 個。檔案：{files:,} 個。</translation>
    </message>
    <message>
      <source>Rule</source>
      <translation>規則</translation>
    </message>
    <message>
      <source>Rule that it made</source>
      <translation>產生的規則</translation>
    </message>
    <message>
      <source>Rules</source>
      <translation>規則</translation>
    </message>
    <message>
      <source>Run</source>
      <translation>執行記錄</translation>
    </message>
    <message>
      <source>Run the pages' sc&amp;ripts (slower)</source>
      <translation>執行頁面的指令碼（較慢）(&amp;R)</translation>
    </message>
    <message>
      <source>Run: {command}</source>
      <translation>請執行：{command}</translation>
    </message>
    <message>
      <source>Same network</source>
      <translation>相同子網路</translation>
    </message>
    <message>
      <source>Same node</source>
      <translation>相同節點</translation>
    </message>
    <message>
      <source>Same text</source>
      <translation>相同文字</translation>
    </message>
    <message>
      <source>Sample size</source>
      <translation>樣本數</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>儲存</translation>
    </message>
    <message>
      <source>Save project as</source>
      <translation>專案另存為</translation>
    </message>
    <message>
      <source>Save project as…</source>
      <translation>專案另存新檔…</translation>
    </message>
    <message>
      <source>Save these choices…</source>
      <translation>儲存這些選項…</translation>
    </message>
    <message>
      <source>Save to</source>
      <translation>儲存到</translation>
    </message>
    <message>
      <source>Saved</source>
      <translation>已儲存</translation>
    </message>
    <message>
      <source>Saved export</source>
      <translation>匯出設定</translation>
    </message>
    <message>
      <source>Saved to {path}.</source>
      <translation>已儲存到 {path}。</translation>
    </message>
    <message>
      <source>Say what the step is to find.</source>
      <translation>請填寫此步驟要尋找的內容。</translation>
    </message>
    <message>
      <source>Scale</source>
      <translation>倍數</translation>
    </message>
    <message>
      <source>Scripts build this page, and they do not run here.</source>
      <translation>此頁面由指令碼產生，而這裡不執行指令碼。</translation>
    </message>
    <message>
      <source>Scroll down</source>
      <translation>向下捲動</translation>
    </message>
    <message>
      <source>Scroll to the main text</source>
      <translation>捲動到正文</translation>
    </message>
    <message>
      <source>Search</source>
      <translation>搜尋</translation>
    </message>
    <message>
      <source>Search all pages</source>
      <translation>搜尋全部頁面</translation>
    </message>
    <message>
      <source>Search words, "a phrase" or /a pattern/</source>
      <translation>搜尋詞語、"片語" 或 /規則運算式/</translation>
    </message>
    <message>
      <source>Select a group or a node.</source>
      <translation>請選擇一個群組或節點。</translation>
    </message>
    <message>
      <source>Select any text to keep or drop it. Press A when the page is right.</source>
      <translation>選取任意文字即可保留或捨棄。頁面無誤後按 A。</translation>
    </message>
    <message>
      <source>Select kept words in one block to mend them.</source>
      <translation>請先在一個文字塊中選擇已保留的文字，再修改。</translation>
    </message>
    <message>
      <source>Select nothing</source>
      <translation>取消選擇</translation>
    </message>
    <message>
      <source>Select the block before</source>
      <translation>選擇上一個文字區塊</translation>
    </message>
    <message>
      <source>Select the next block</source>
      <translation>選擇下一個文字區塊</translation>
    </message>
    <message>
      <source>Select the next question</source>
      <translation>選擇下一個疑點</translation>
    </message>
    <message>
      <source>Select the pages that should have a template of their own.</source>
      <translation>請選擇應當單獨使用一個範本的頁面。</translation>
    </message>
    <message>
      <source>Selected in Pages</source>
      <translation>在「頁面」中選取的</translation>
    </message>
    <message>
      <source>Set</source>
      <translation>設定</translation>
    </message>
    <message>
      <source>Set as the main region</source>
      <translation>設為主區域</translation>
    </message>
    <message>
      <source>Set encoding</source>
      <translation>設定編碼</translation>
    </message>
    <message>
      <source>Set main region</source>
      <translation>設定主區域</translation>
    </message>
    <message>
      <source>Set role</source>
      <translation>設定角色</translation>
    </message>
    <message>
      <source>Set site</source>
      <translation>設定網站</translation>
    </message>
    <message>
      <source>Set site…</source>
      <translation>設定網站…</translation>
    </message>
    <message>
      <source>Set {name}</source>
      <translation>設定 {name}</translation>
    </message>
    <message>
      <source>Settle conflict</source>
      <translation>解決衝突</translation>
    </message>
    <message>
      <source>Settle conflicts…</source>
      <translation>解決衝突…</translation>
    </message>
    <message>
      <source>Should this correction hold for the other pages too?</source>
      <translation>此修正也要套用至其他頁面嗎？</translation>
    </message>
    <message>
      <source>Show</source>
      <translation>顯示</translation>
    </message>
    <message>
      <source>Show a page without it</source>
      <translation>顯示缺少它的頁面</translation>
    </message>
    <message>
      <source>Show at least one column, and give each a name of its own.</source>
      <translation>請至少顯示一欄，且各欄的名稱不能重複。</translation>
    </message>
    <message>
      <source>Show inline elements too</source>
      <translation>同時顯示行內元素</translation>
    </message>
    <message>
      <source>Show it</source>
      <translation>查看</translation>
    </message>
    <message>
      <source>Show length and truth degree</source>
      <translation>顯示長度和真值程度</translation>
    </message>
    <message>
      <source>Show the first and last lines</source>
      <translation>顯示首行和末行</translation>
    </message>
    <message>
      <source>Show the table</source>
      <translation>查看表格</translation>
    </message>
    <message>
      <source>Show what changed…</source>
      <translation>顯示變化…</translation>
    </message>
    <message>
      <source>Show “{pane}”</source>
      <translation>顯示「{pane}」</translation>
    </message>
    <message>
      <source>Show, rename and order columns…</source>
      <translation>顯示、重新命名和排列各欄…</translation>
    </message>
    <message>
      <source>Sign in to the site. Its cookies are kept only until Pagepith closes.</source>
      <translation>請登入該網站。其 Cookie 只保留到 Pagepith 關閉為止。</translation>
    </message>
    <message>
      <source>Sign in, in the browser that opens.</source>
      <translation>在開啟的瀏覽器中登入。</translation>
    </message>
    <message>
      <source>Sign in, or load what you need. Then capture the page.</source>
      <translation>請登入或載入所需內容，然後擷取頁面。</translation>
    </message>
    <message>
      <source>Similar children</source>
      <translation>相似子節點</translation>
    </message>
    <message>
      <source>Site: {name}</source>
      <translation>網站：{name}</translation>
    </message>
    <message>
      <source>Sites</source>
      <translation>網站</translation>
    </message>
    <message>
      <source>Size</source>
      <translation>字級</translation>
    </message>
    <message>
      <source>Skip</source>
      <translation>跳過</translation>
    </message>
    <message>
      <source>Skipped</source>
      <translation>已跳過</translation>
    </message>
    <message>
      <source>So far you judged {judged} of {size} pages, and found {right} correct.</source>
      <translation>{size} 個頁面中你已判定 {judged} 個，其中 {right} 個正確。</translation>
    </message>
    <message>
      <source>Some bytes of the page cannot be read as {used}. Set another encoding, or collect it again.</source>
      <translation>頁面中有些位元組無法以 {used} 讀取。請設定其他編碼，或重新收集。</translation>
    </message>
    <message>
      <source>Sort ascending</source>
      <translation>遞增排序</translation>
    </message>
    <message>
      <source>Sort by</source>
      <translation>排序方式</translation>
    </message>
    <message>
      <source>Sort descending</source>
      <translation>遞減排序</translation>
    </message>
    <message>
      <source>Split</source>
      <translation>拆分</translation>
    </message>
    <message>
      <source>Split template</source>
      <translation>拆分範本</translation>
    </message>
    <message>
      <source>Split…</source>
      <translation>拆分…</translation>
    </message>
    <message>
      <source>Spot check</source>
      <translation>抽查</translation>
    </message>
    <message>
      <source>Spot check {number}, drawn from {count} pages.</source>
      <translation>第 {number} 次抽查，從 {count} 個頁面中抽取。</translation>
    </message>
    <message>
      <source>Spot check: correct</source>
      <translation>抽查：正確</translation>
    </message>
    <message>
      <source>Spot check: is this page's result correct as it stands?</source>
      <translation>抽查：此頁面目前的結果正確嗎？</translation>
    </message>
    <message>
      <source>Spot check: wrong</source>
      <translation>抽查：有誤</translation>
    </message>
    <message>
      <source>Spot check…</source>
      <translation>抽查…</translation>
    </message>
    <message>
      <source>Start</source>
      <translation>開始</translation>
    </message>
    <message>
      <source>Start a rule of the template from this selector</source>
      <translation>以此選擇器為基礎新增範本規則</translation>
    </message>
    <message>
      <source>Start every path of the mapping with the same root element.</source>
      <translation>對應中的每條路徑都必須以同一個根元素開頭。</translation>
    </message>
    <message>
      <source>Start from a selector for what is selected in the page</source>
      <translation>以頁面中所選內容的選擇器為起點</translation>
    </message>
    <message>
      <source>Start it from a desktop session, or connect with ssh -X. The pagepith command needs no display.</source>
      <translation>請在桌面環境中啟動，或用 ssh -X 連線。pagepith 命令不需要圖形介面。</translation>
    </message>
    <message>
      <source>State</source>
      <translation>狀態</translation>
    </message>
    <message>
      <source>Step</source>
      <translation>步驟</translation>
    </message>
    <message>
      <source>Stopped. The pages that were added so far stay in the project.</source>
      <translation>已停止。已經新增的頁面仍保留在專案中。</translation>
    </message>
    <message>
      <source>Style rules</source>
      <translation>樣式規則</translation>
    </message>
    <message>
      <source>Subtrees</source>
      <translation>子樹數</translation>
    </message>
    <message>
      <source>Suggested</source>
      <translation>建議</translation>
    </message>
    <message>
      <source>Suggested fields</source>
      <translation>建議的欄位</translation>
    </message>
    <message>
      <source>Sure</source>
      <translation>有把握</translation>
    </message>
    <message>
      <source>Sure but odd, and left for you to look at: {count:,}.</source>
      <translation>有把握但有異常、留待你查看的頁面：{count:,}。</translation>
    </message>
    <message>
      <source>Switch method</source>
      <translation>切換方法</translation>
    </message>
    <message>
      <source>TEI P5</source>
      <translation>TEI P5</translation>
    </message>
    <message>
      <source>TEI element</source>
      <translation>TEI 元素</translation>
    </message>
    <message>
      <source>Tab moves between controls, the arrow keys move within a list, and Space ticks a row.</source>
      <translation>Tab 鍵在控制項間切換，方向鍵在清單中移動，空白鍵勾選一列。</translation>
    </message>
    <message>
      <source>Table</source>
      <translation>表格</translation>
    </message>
    <message>
      <source>Tag</source>
      <translation>標籤</translation>
    </message>
    <message>
      <source>Tag: {name}</source>
      <translation>標籤：{name}</translation>
    </message>
    <message>
      <source>Tags</source>
      <translation>標籤</translation>
    </message>
    <message>
      <source>Tags and note</source>
      <translation>標籤和備註</translation>
    </message>
    <message>
      <source>Tags to add to {pages}, with commas between them:</source>
      <translation>要新增到 {pages}的標籤，用逗號分隔：</translation>
    </message>
    <message>
      <source>Take “{name}” off every page, and forget what was learned of it?</source>
      <translation>從所有頁面去除「{name}」，並清除相關的學習結果嗎？</translation>
    </message>
    <message>
      <source>Template</source>
      <translation>範本</translation>
    </message>
    <message>
      <source>Template file</source>
      <translation>範本檔案</translation>
    </message>
    <message>
      <source>Template: {name}</source>
      <translation>範本：{name}</translation>
    </message>
    <message>
      <source>Templates</source>
      <translation>範本</translation>
    </message>
    <message>
      <source>Templates and site configs</source>
      <translation>範本和網站設定</translation>
    </message>
    <message>
      <source>Templates imported: {count:,}.</source>
      <translation>已匯入 {count:,} 個範本。</translation>
    </message>
    <message>
      <source>Text</source>
      <translation>文字</translation>
    </message>
    <message>
      <source>Text is in one group when all the ticked properties are equal</source>
      <translation>勾選的屬性全部相同的文字屬於同一群組</translation>
    </message>
    <message>
      <source>Text or number to filter by</source>
      <translation>用於篩選的文字或數字</translation>
    </message>
    <message>
      <source>Text too long for an Excel cell goes on in “{name} (2)”.</source>
      <translation>Excel 儲存格容納不下的文字接續在「{name} (2)」中。</translation>
    </message>
    <message>
      <source>That element holds no text, so it can have no role or label.</source>
      <translation>該元素不含文字，無法設定角色或標註。</translation>
    </message>
    <message>
      <source>That element holds no text, so it cannot be the main region.</source>
      <translation>該元素沒有文字，不能作為主區域。</translation>
    </message>
    <message>
      <source>The XML is not valid against the schema.
{errors}</source>
      <translation>XML 未通過結構描述驗證。
{errors}</translation>
    </message>
    <message>
      <source>The ZIP does not state the encoding of its file names, so {encoding} was guessed. If they look wrong, state it with --encoding.</source>
      <translation>該 ZIP 未註明檔名的編碼，推測為 {encoding}。如果檔名顯示有誤，請用 --encoding 指定。</translation>
    </message>
    <message>
      <source>The address of a list, a feed, a sitemap, or the first page of an article or manual:</source>
      <translation>清單、訂閱源、網站地圖，或文章、手冊第一頁的網址：</translation>
    </message>
    <message>
      <source>The archive holds no web page.</source>
      <translation>封存檔中沒有網頁。</translation>
    </message>
    <message>
      <source>The archive unpacks to more than {limit:,} times its size.</source>
      <translation>封存檔解壓後超過原大小的 {limit:,} 倍。</translation>
    </message>
    <message>
      <source>The article no longer has this part.</source>
      <translation>文章已沒有這一部分。</translation>
    </message>
    <message>
      <source>The body has no such part. Choose from {choices}.</source>
      <translation>正文沒有這種組成部分。請從以下各項中選擇：{choices}。</translation>
    </message>
    <message>
      <source>The browser was closed, and nothing was captured.</source>
      <translation>瀏覽器已關閉，未從中取得任何內容。</translation>
    </message>
    <message>
      <source>The browser's style for this markup</source>
      <translation>瀏覽器對此標記的預設樣式</translation>
    </message>
    <message>
      <source>The chance that this page needs no correction is {chance:.0%}.</source>
      <translation>此頁面無需修正的機率為 {chance:.0%}。</translation>
    </message>
    <message>
      <source>The cluster cannot be used: {cause}</source>
      <translation>無法使用叢集：{cause}</translation>
    </message>
    <message>
      <source>The cluster has no worker. Waiting up to {seconds} seconds for one.</source>
      <translation>叢集中沒有工作處理程序。最多等待 {seconds} 秒。</translation>
    </message>
    <message>
      <source>The cluster still has no worker. Start one, and run the command again.</source>
      <translation>叢集中仍沒有工作處理程序。請啟動一個，然後重新執行命令。</translation>
    </message>
    <message>
      <source>The collection has been removed.</source>
      <translation>收集任務已被刪除。</translation>
    </message>
    <message>
      <source>The collection of {site} is incomplete. {cause}</source>
      <translation>{site} 的收集不完整。{cause}</translation>
    </message>
    <message>
      <source>The content could not be found again. Set the main region here to teach the new design.</source>
      <translation>未能重新找到正文。請在本頁設定主區域，讓範本學習新版式。</translation>
    </message>
    <message>
      <source>The content is in a frame that is not stored. Get it from {address}</source>
      <translation>內容位於未儲存的框架中。請從 {address} 取得</translation>
    </message>
    <message>
      <source>The content was found again in the new design. The repair is for {pages}.</source>
      <translation>已在新版式中重新找到正文。此修復適用於 {pages}。</translation>
    </message>
    <message>
      <source>The cookie file cannot be read: {cause}</source>
      <translation>無法讀取 Cookie 檔案：{cause}</translation>
    </message>
    <message>
      <source>The cookie file is JSON. Export the cookies in Netscape format instead.</source>
      <translation>Cookie 檔案是 JSON 格式。請改用 Netscape 格式匯出。</translation>
    </message>
    <message>
      <source>The cookie file is empty.</source>
      <translation>Cookie 檔案是空的。</translation>
    </message>
    <message>
      <source>The disk that holds {path} is full. Free some space and try again.</source>
      <translation>{path} 所在的磁碟已滿。請騰出空間後重試。</translation>
    </message>
    <message>
      <source>The display {display} cannot be opened.</source>
      <translation>無法開啟顯示器 {display}。</translation>
    </message>
    <message>
      <source>The element at {xpath} has no {name}.</source>
      <translation>{xpath} 處的元素沒有 {name}。</translation>
    </message>
    <message>
      <source>The entry's link</source>
      <translation>條目的連結</translation>
    </message>
    <message>
      <source>The export {name} cannot be used: {cause}</source>
      <translation>匯出方案 {name} 無法使用：{cause}</translation>
    </message>
    <message>
      <source>The feed or sitemap is broken or cut short: {cause}</source>
      <translation>訂閱源或網站地圖已損壞或不完整：{cause}</translation>
    </message>
    <message>
      <source>The file is damaged or cut short ({cause}).</source>
      <translation>檔案已損壞或不完整（{cause}）。</translation>
    </message>
    <message>
      <source>The first page failed: {cause}</source>
      <translation>第一頁獲取失敗：{cause}</translation>
    </message>
    <message>
      <source>The first page is empty until its scripts run, and they are off.</source>
      <translation>指令碼執行前第一頁是空的，而指令碼未啟用。</translation>
    </message>
    <message>
      <source>The first {count:,} are listed. The exported report has all.</source>
      <translation>這裡列出前 {count:,} 條。匯出的報告包含全部。</translation>
    </message>
    <message>
      <source>The folder holds no web page.</source>
      <translation>資料夾中沒有網頁。</translation>
    </message>
    <message>
      <source>The held reply reads:</source>
      <translation>暫扣的回應內容如下：</translation>
    </message>
    <message>
      <source>The last run of {url} is incomplete. {cause}</source>
      <translation>{url} 的上一次收集不完整。{cause}</translation>
    </message>
    <message>
      <source>The limit of new pages for one run was reached.</source>
      <translation>已達到單次收集新頁面的上限。</translation>
    </message>
    <message>
      <source>The list no longer has it.</source>
      <translation>清單中已沒有它。</translation>
    </message>
    <message>
      <source>The list's encoding is not known. Save it as UTF-8, or state it with --encoding.</source>
      <translation>無法確定清單的編碼。請另存為 UTF-8，或用 --encoding 指定。</translation>
    </message>
    <message>
      <source>The list's first rows</source>
      <translation>清單的前幾列</translation>
    </message>
    <message>
      <source>The log does not hold this page's content. Save the HAR with content.</source>
      <translation>日誌中沒有此頁面的內容。請在儲存 HAR 時包含內容。</translation>
    </message>
    <message>
      <source>The mapping cannot use {path}. {cause}</source>
      <translation>對應無法使用 {path}。{cause}</translation>
    </message>
    <message>
      <source>The mapping's namespaces cannot be used: {cause}</source>
      <translation>無法使用對應的命名空間：{cause}</translation>
    </message>
    <message>
      <source>The mapping's root repeats. Put an element around it, or write a folder.</source>
      <translation>對應的根元素會重複。請在它外面加一層元素，或匯出到資料夾。</translation>
    </message>
    <message>
      <source>The marked {name}</source>
      <translation>標記的 {name}</translation>
    </message>
    <message>
      <source>The model of {name} is damaged. Export the template again.</source>
      <translation>{name} 的模型已損毀。請重新匯出該範本。</translation>
    </message>
    <message>
      <source>The next page needs scripts, which are off.</source>
      <translation>下一頁需要指令碼，而指令碼未啟用。</translation>
    </message>
    <message>
      <source>The next page needs scripts. Turn them on above, or only this page is collected.</source>
      <translation>下一頁需要指令碼。請在上方啟用，否則只會收集本頁。</translation>
    </message>
    <message>
      <source>The next pages brought nothing new.</source>
      <translation>後續頁面沒有帶來新內容。</translation>
    </message>
    <message>
      <source>The one that reads “{words}”</source>
      <translation>文字為「{words}」的連結</translation>
    </message>
    <message>
      <source>The original of mended words</source>
      <translation>已修改文字的原文</translation>
    </message>
    <message>
      <source>The other pages of this template get the field too. Mark a second value under the same name if there are many. The names title, author and date replace the automatic ones.</source>
      <translation>此範本的其他頁面也會得到該欄位。若有多個值，請用同一名稱再標記一個。名稱 title、author 和 date 會取代自動識別的標題、作者和日期。</translation>
    </message>
    <message>
      <source>The page does not make this clear.</source>
      <translation>從頁面上看不能確定。</translation>
    </message>
    <message>
      <source>The page has more resources than are fetched for one page.</source>
      <translation>頁面的資源數量超過了單個頁面的取得上限。</translation>
    </message>
    <message>
      <source>The page has more than {limit:,} elements.</source>
      <translation>頁面的元素超過 {limit:,} 個。</translation>
    </message>
    <message>
      <source>The page has more than {limit:,} stylesheets.</source>
      <translation>頁面的樣式表超過 {limit:,} 個。</translation>
    </message>
    <message>
      <source>The page has more than {limit:,} tags.</source>
      <translation>頁面的標籤超過 {limit:,} 個。</translation>
    </message>
    <message>
      <source>The page has more than {limit} MB of CSS.</source>
      <translation>頁面的 CSS 超過 {limit} MB。</translation>
    </message>
    <message>
      <source>The page has no proposed list {number}.</source>
      <translation>頁面沒有第 {number} 個建議的清單。</translation>
    </message>
    <message>
      <source>The page has no such correction.</source>
      <translation>頁面沒有這項修正。</translation>
    </message>
    <message>
      <source>The page has no such label.</source>
      <translation>該頁面沒有這個標註。</translation>
    </message>
    <message>
      <source>The page has no text.</source>
      <translation>頁面沒有文字。</translation>
    </message>
    <message>
      <source>The page is larger than {limit} MB.</source>
      <translation>頁面超過 {limit} MB。</translation>
    </message>
    <message>
      <source>The page is split over several records, which are not joined.</source>
      <translation>頁面被分在多條記錄中，不會合併。</translation>
    </message>
    <message>
      <source>The page then reads</source>
      <translation>頁面將顯示為</translation>
    </message>
    <message>
      <source>The page was read as {used}, but seems to be in {likelier}. Set its encoding to {likelier}.</source>
      <translation>頁面以 {used} 讀取，但似乎是 {likelier} 編碼。請將編碼設為 {likelier}。</translation>
    </message>
    <message>
      <source>The page's CSS needs more than {limit:,} tests of a selector against an element.</source>
      <translation>頁面的 CSS 需要超過 {limit:,} 次選擇器比對。</translation>
    </message>
    <message>
      <source>The page's XPaths have more than {limit:,} characters.</source>
      <translation>頁面的 XPath 總共超過 {limit:,} 個字元。</translation>
    </message>
    <message>
      <source>The page's own values</source>
      <translation>頁面本身的值</translation>
    </message>
    <message>
      <source>The page's styles hide this text.</source>
      <translation>頁面的樣式隱藏了這段文字。</translation>
    </message>
    <message>
      <source>The page's stylesheets import one another more than {limit} deep.</source>
      <translation>頁面的樣式表相互匯入超過 {limit} 層。</translation>
    </message>
    <message>
      <source>The pager led from page {one:,} to page {other:,}.</source>
      <translation>翻頁時從第 {one:,} 頁跳到了第 {other:,} 頁。</translation>
    </message>
    <message>
      <source>The prefix {prefix} has no namespace.</source>
      <translation>前置詞 {prefix} 沒有對應的命名空間。</translation>
    </message>
    <message>
      <source>The preview fetches this page only. For numbered pages, type a range: page={{1..40}}</source>
      <translation>預覽只獲取這一頁。對於帶頁碼的網址，可輸入範圍：page={{1..40}}</translation>
    </message>
    <message>
      <source>The process that worked on it died, perhaps for lack of memory.</source>
      <translation>處理它的處理程序意外終止，可能是記憶體不足。</translation>
    </message>
    <message>
      <source>The project file is damaged. Restore it from a backup.</source>
      <translation>專案檔案已損壞。請從備份恢復。</translation>
    </message>
    <message>
      <source>The project has a label named {name} already.</source>
      <translation>專案中已有名為 {name} 的標註。</translation>
    </message>
    <message>
      <source>The project has earlier versions of pages, with text that sites have since changed.</source>
      <translation>專案中有頁面的早期版本，含有網站後來改動過的文字。</translation>
    </message>
    <message>
      <source>The project has no collection that starts at {url}.</source>
      <translation>專案中沒有從 {url} 開始的收集任務。</translation>
    </message>
    <message>
      <source>The project has no collection yet. Give the address of a list.</source>
      <translation>專案中還沒有收集任務。請給出清單的網址。</translation>
    </message>
    <message>
      <source>The project has no label named {name}.</source>
      <translation>專案中沒有名為 {name} 的標註。</translation>
    </message>
    <message>
      <source>The project has no labels yet.</source>
      <translation>專案中還沒有標註。</translation>
    </message>
    <message>
      <source>The project has no page named {name}.</source>
      <translation>專案中沒有名為 {name} 的頁面。</translation>
    </message>
    <message>
      <source>The project has no page that is yet to be checked.</source>
      <translation>專案中沒有尚待檢查的頁面。</translation>
    </message>
    <message>
      <source>The project has no page {number}.</source>
      <translation>專案中沒有第 {number} 個頁面。</translation>
    </message>
    <message>
      <source>The project has no saved export named {name}.</source>
      <translation>專案中沒有名為 {name} 的匯出設定。</translation>
    </message>
    <message>
      <source>The project has no template named {name}.</source>
      <translation>專案中沒有名為 {name} 的範本。</translation>
    </message>
    <message>
      <source>The project is closed.</source>
      <translation>專案已關閉。</translation>
    </message>
    <message>
      <source>The project's labels</source>
      <translation>專案的標註</translation>
    </message>
    <message>
      <source>The project's labels…</source>
      <translation>專案的標註…</translation>
    </message>
    <message>
      <source>The proxy or certificate settings cannot be used: {cause}</source>
      <translation>無法使用代理或證書設定：{cause}</translation>
    </message>
    <message>
      <source>The range in the address lists the pages.</source>
      <translation>由網址中的範圍給出。</translation>
    </message>
    <message>
      <source>The records are marked. Now select a value in one of them, and press F.</source>
      <translation>已標記記錄。現在請在其中一條裡選取一個值，然後按 F。</translation>
    </message>
    <message>
      <source>The records {name} cannot be inside themselves.</source>
      <translation>記錄 {name} 不能位於其自身之內。</translation>
    </message>
    <message>
      <source>The report is in {path}.</source>
      <translation>報告已儲存到 {path}。</translation>
    </message>
    <message>
      <source>The result is not valid XML: {cause}</source>
      <translation>結果不是有效的 XML：{cause}</translation>
    </message>
    <message>
      <source>The rows are now in the table.</source>
      <translation>這些列已加入表格。</translation>
    </message>
    <message>
      <source>The run has not ended.</source>
      <translation>本次收集尚未結束。</translation>
    </message>
    <message>
      <source>The same text appears on the template's other pages.</source>
      <translation>該範本的其他頁面上也有同樣的文字。</translation>
    </message>
    <message>
      <source>The schema {path} cannot be used: {cause}</source>
      <translation>無法使用結構描述 {path}：{cause}</translation>
    </message>
    <message>
      <source>The selection has no label.</source>
      <translation>所選內容沒有標註。</translation>
    </message>
    <message>
      <source>The server answered with error {status}.</source>
      <translation>伺服器傳回錯誤 {status}。</translation>
    </message>
    <message>
      <source>The server is busy, and asks for a wait of {seconds:,.0f} seconds.</source>
      <translation>伺服器繁忙，要求等待 {seconds:,.0f} 秒。</translation>
    </message>
    <message>
      <source>The server says that it gets too many requests (error 429).</source>
      <translation>伺服器稱請求過多（錯誤 429）。</translation>
    </message>
    <message>
      <source>The server sent a file in the page's place.</source>
      <translation>伺服器返回的是檔案，而不是頁面。</translation>
    </message>
    <message>
      <source>The server sent a web page in its place.</source>
      <translation>伺服器傳回的是網頁，而不是該檔案。</translation>
    </message>
    <message>
      <source>The server sent only a part of it.</source>
      <translation>伺服器只傳送了一部分。</translation>
    </message>
    <message>
      <source>The server sent something else in the file's place.</source>
      <translation>伺服器返回的不是該檔案。</translation>
    </message>
    <message>
      <source>The server took too long to answer.</source>
      <translation>伺服器回應逾時。</translation>
    </message>
    <message>
      <source>The site has withdrawn it.</source>
      <translation>網站已將它撤下。</translation>
    </message>
    <message>
      <source>The site has withdrawn this page. Exports mark it as gone.</source>
      <translation>網站已撤下此頁面。匯出時會將其標為已撤下。</translation>
    </message>
    <message>
      <source>The site of {pages}, such as example.com:</source>
      <translation>這 {pages}所屬的網站，例如 example.com：</translation>
    </message>
    <message>
      <source>The site states {pages:,} pages, but none was found after page {page:,}.</source>
      <translation>網站稱共有 {pages:,} 頁，但未找到從第 {page:,} 頁繼續的方法。</translation>
    </message>
    <message>
      <source>The site states {stated:,} rows, and {seen:,} were found.</source>
      <translation>網站稱有 {stated:,} 列，實際找到 {seen:,} 列。</translation>
    </message>
    <message>
      <source>The site's other pages do not have it in this place.</source>
      <translation>此網站的其他頁面沒有把它放在這個位置。</translation>
    </message>
    <message>
      <source>The site's other pages get the label too, wherever they have similar text.</source>
      <translation>該網站其他頁面中的相似文字也會得到這個標註。</translation>
    </message>
    <message>
      <source>The site's robots.txt asks for {pause:,.0f} seconds between pages.</source>
      <translation>該網站的 robots.txt 要求每頁間隔 {pause:,.0f} 秒。</translation>
    </message>
    <message>
      <source>The site's robots.txt cannot be read. {cause}</source>
      <translation>無法讀取該網站的 robots.txt。{cause}</translation>
    </message>
    <message>
      <source>The site's robots.txt does not allow fetching it.</source>
      <translation>該網站的 robots.txt 不允許取得它。</translation>
    </message>
    <message>
      <source>The stylesheet {path} cannot be used: {cause}</source>
      <translation>無法使用樣式表 {path}：{cause}</translation>
    </message>
    <message>
      <source>The table's scale</source>
      <translation>表格的數量單位</translation>
    </message>
    <message>
      <source>The template after each change, the latest first. Choose one to return to.</source>
      <translation>每次修改後的範本，最新的在前。請選擇要回到的版本。</translation>
    </message>
    <message>
      <source>The template drops {rule}.</source>
      <translation>範本捨棄 {rule}。</translation>
    </message>
    <message>
      <source>The template has been deleted.</source>
      <translation>該範本已被刪除。</translation>
    </message>
    <message>
      <source>The template has no field named {name}.</source>
      <translation>範本中沒有名為 {name} 的欄位。</translation>
    </message>
    <message>
      <source>The template has no such version.</source>
      <translation>該範本沒有這個版本。</translation>
    </message>
    <message>
      <source>The template has not been changed yet.</source>
      <translation>此範本尚未被修改過。</translation>
    </message>
    <message>
      <source>The template keeps {rule}.</source>
      <translation>範本保留 {rule}。</translation>
    </message>
    <message>
      <source>The template knows nothing of this element, and the automatic method drops it.</source>
      <translation>範本不認識這個元素，而自動方法捨棄了它。</translation>
    </message>
    <message>
      <source>The template's main region is {rule}.</source>
      <translation>範本的主區域是 {rule}。</translation>
    </message>
    <message>
      <source>The temporary folder cannot hold this archive's resources ({cause}).</source>
      <translation>暫存資料夾放不下此封存檔的資源（{cause}）。</translation>
    </message>
    <message>
      <source>The text is in {encoding}, which cannot be read. Save it as UTF-8.</source>
      <translation>文字採用 {encoding} 編碼，無法讀取。請另存為 UTF-8。</translation>
    </message>
    <message>
      <source>The text runs over several pages, and these are missing: {numbers}.</source>
      <translation>正文分為多頁，缺少以下幾頁：{numbers}。</translation>
    </message>
    <message>
      <source>The text was garbled before it was collected, as in “{damage}”. No encoding mends that: look for another copy of the page.</source>
      <translation>文字在收集之前就已是亂碼，例如「{damage}」。更換編碼無法修復，請另找該頁面的副本。</translation>
    </message>
    <message>
      <source>The value of {name}, for this page only. To teach the whole site, mark it in the page.</source>
      <translation>{name} 的值，僅用於本頁。要用於整個網站，請在頁面中標記它。</translation>
    </message>
    <message>
      <source>The values are now fields.</source>
      <translation>這些值已成為欄位。</translation>
    </message>
    <message>
      <source>The {seconds} seconds for fetching one page ran out.</source>
      <translation>取得單一頁面的 {seconds} 秒時限已到。</translation>
    </message>
    <message>
      <source>Their element</source>
      <translation>對方的元素</translation>
    </message>
    <message>
      <source>Theme</source>
      <translation>主題</translation>
    </message>
    <message>
      <source>There is no display to open the window on.</source>
      <translation>沒有可用來開啟視窗的顯示器。</translation>
    </message>
    <message>
      <source>There is no encoding named {name}. Try utf-8, gbk or big5.</source>
      <translation>沒有名為 {name} 的編碼。請嘗試 utf-8、gbk 或 big5。</translation>
    </message>
    <message>
      <source>There is no file named {name}. A URL starts with http:// or https://.</source>
      <translation>沒有名為 {name} 的檔案。網址應以 http:// 或 https:// 開頭。</translation>
    </message>
    <message>
      <source>There is no file or folder named {name}.</source>
      <translation>沒有名為 {name} 的檔案或資料夾。</translation>
    </message>
    <message>
      <source>There is no format {name}.</source>
      <translation>沒有名為 {name} 的格式。</translation>
    </message>
    <message>
      <source>There is no link at {xpath}.</source>
      <translation>{xpath} 處沒有連結。</translation>
    </message>
    <message>
      <source>There is no project named {path}. pagepith add creates one.</source>
      <translation>沒有名為 {path} 的專案。可用 pagepith add 建立。</translation>
    </message>
    <message>
      <source>There is no text to mark at {xpath}.</source>
      <translation>{xpath} 處沒有可標記的文字。</translation>
    </message>
    <message>
      <source>There is not enough memory for it.</source>
      <translation>記憶體不足，無法處理。</translation>
    </message>
    <message>
      <source>There is nothing to choose from.</source>
      <translation>沒有可選的內容。</translation>
    </message>
    <message>
      <source>These are not a plan's settings: {cause}</source>
      <translation>這些不是計畫的設定：{cause}</translation>
    </message>
    <message>
      <source>These are not an export's choices: {cause}</source>
      <translation>這些不是有效的匯出選項：{cause}</translation>
    </message>
    <message>
      <source>This XPath gives a value. It has to find elements.</source>
      <translation>此 XPath 得到的是一個值，而它必須找到元素。</translation>
    </message>
    <message>
      <source>This XPath searches the whole page again for every element, which is too slow. Inside brackets, start paths with . and avoid following:: and preceding::.</source>
      <translation>此 XPath 會為每個元素重新搜尋整個頁面，速度太慢。方括號內的路徑請以 . 開頭，並避免使用 following:: 和 preceding::。</translation>
    </message>
    <message>
      <source>This accepts {pages} of the {waiting:,} that are new or corrected.</source>
      <translation>將接受 {waiting:,} 個未審核或已修正頁面中的 {pages}。</translation>
    </message>
    <message>
      <source>This also changes {pages}.</source>
      <translation>這還改變了另外 {pages}。</translation>
    </message>
    <message>
      <source>This changes only this page. An export has the original words only if you ask for them.</source>
      <translation>此修改僅用於本頁。原文僅在您要求時才會匯出。</translation>
    </message>
    <message>
      <source>This computer chooses its proxy with a script, {script}, which Pagepith does not run. Set the environment variables HTTP_PROXY and HTTPS_PROXY to the proxy that the script names, such as http://proxy.example:8080, and start Pagepith again.</source>
      <translation>這臺電腦透過指令碼 {script} 選擇代理，而 Pagepith 不執行該指令碼。請把環境變數 HTTP_PROXY 和 HTTPS_PROXY 設為指令碼中的代理，例如 http://proxy.example:8080，然後重新啟動 Pagepith。</translation>
    </message>
    <message>
      <source>This is a list. Name its columns and choose their types, or leave them as they are.</source>
      <translation>這是一個清單。可以為各欄命名並選擇類型，也可以保持不變。</translation>
    </message>
    <message>
      <source>This is all that your examples have taught. Remove it to stop marking other pages.</source>
      <translation>這是從您的示例中學到的全部內容。移除後將不再標記其他頁面。</translation>
    </message>
    <message>
      <source>This is markup, not a file, folder or URL. Add it with add_html.</source>
      <translation>這是標記文字，不是檔案、資料夾或網址。請用 add_html 新增。</translation>
    </message>
    <message>
      <source>This is not a valid CSS selector: {cause}</source>
      <translation>這不是有效的 CSS 選擇器：{cause}</translation>
    </message>
    <message>
      <source>This is not a valid XPath: {cause}</source>
      <translation>這不是有效的 XPath：{cause}</translation>
    </message>
    <message>
      <source>This is one part of a longer text, and other parts are not in the project.</source>
      <translation>這是一篇長文的一部分，其他部分不在專案中。</translation>
    </message>
    <message>
      <source>This kind of archive is not read. Unpack it, or pack it as ZIP.</source>
      <translation>不支援這種壓縮檔。請先解壓，或改為 ZIP。</translation>
    </message>
    <message>
      <source>This loads the page from the web and lets its scripts run, in a browser that keeps nothing. The result is added as a new version, without its scripts.</source>
      <translation>這會從網上載入頁面並執行其指令碼，所用的瀏覽器不保留任何資料。結果去掉指令碼後，作為新版本新增。</translation>
    </message>
    <message>
      <source>This page</source>
      <translation>本頁</translation>
    </message>
    <message>
      <source>This page gives no address for anything that is missing.</source>
      <translation>此頁面沒有提供任何缺少內容的網址。</translation>
    </message>
    <message>
      <source>This page has much less text than the site's other pages. It may be a teaser or an error page.</source>
      <translation>此頁的文字比此網站的其他頁面少得多，可能只是節選或錯誤頁面。</translation>
    </message>
    <message>
      <source>This page has no earlier version that differs from it.</source>
      <translation>此頁面沒有與之不同的先前版本。</translation>
    </message>
    <message>
      <source>This page has no template yet. Its first correction makes one.</source>
      <translation>此頁面還沒有範本。第一次修正時會自動建立。</translation>
    </message>
    <message>
      <source>This page is accepted. Press . for the next page to review.</source>
      <translation>此頁面已接受。按 . 轉到下一個待審核的頁面。</translation>
    </message>
    <message>
      <source>This page is the first document. Only its next pages are followed.</source>
      <translation>本頁是第一份文件。只會跟隨它的下一頁。</translation>
    </message>
    <message>
      <source>This page keeps crashing the browser. You can still correct it in the tree.</source>
      <translation>此頁面不斷使瀏覽器當機。你仍可在標籤樹中修正它。</translation>
    </message>
    <message>
      <source>This page no longer fits its template, so this is the automatic result.</source>
      <translation>此頁面不再符合原來的範本，因此顯示的是自動結果。</translation>
    </message>
    <message>
      <source>This page only</source>
      <translation>僅限本頁</translation>
    </message>
    <message>
      <source>This page seems to say that its content cannot be shown.</source>
      <translation>此頁似乎表示其內容無法顯示。</translation>
    </message>
    <message>
      <source>This page seems to show only the start of its text.</source>
      <translation>此頁似乎只顯示了正文的開頭。</translation>
    </message>
    <message>
      <source>This page was added as text, so it has no encoding to set.</source>
      <translation>此頁面是以文字形式新增的，沒有可設定的編碼。</translation>
    </message>
    <message>
      <source>This page was collected, so it keeps the address that it was fetched from.</source>
      <translation>此頁面是採集來的，其網址須保持為獲取時的網址。</translation>
    </message>
    <message>
      <source>This site was collected with a sign-in or a password. Give it again.</source>
      <translation>收集此網站時用過登入或密碼。請重新提供。</translation>
    </message>
    <message>
      <source>This template</source>
      <translation>此範本</translation>
    </message>
    <message>
      <source>This template is disabled.</source>
      <translation>此範本已停用。</translation>
    </message>
    <message>
      <source>This template is settled. Its other pages probably need no correction.</source>
      <translation>此範本已穩定，其餘頁面大概無需修正。</translation>
    </message>
    <message>
      <source>This template takes in the pages and rules of:</source>
      <translation>將以下範本的頁面和規則併入此範本：</translation>
    </message>
    <message>
      <source>This waits for you to choose the column’s format: {text}</source>
      <translation>此值有待你選擇該欄的格式：{text}</translation>
    </message>
    <message>
      <source>Time</source>
      <translation>時間</translation>
    </message>
    <message>
      <source>Title</source>
      <translation>標題</translation>
    </message>
    <message>
      <source>Title or address</source>
      <translation>標題或網址</translation>
    </message>
    <message>
      <source>To add a field, select a value in the page and press F. For a list, first select one row and press M.</source>
      <translation>要新增欄位，請在頁面中選取一個值並按 F。對於清單，請先選取一列並按 M。</translation>
    </message>
    <message>
      <source>To review</source>
      <translation>待審核</translation>
    </message>
    <message>
      <source>Trim from both ends</source>
      <translation>從兩端去除</translation>
    </message>
    <message>
      <source>Truth</source>
      <translation>真值</translation>
    </message>
    <message>
      <source>Truth degree</source>
      <translation>真值程度合計</translation>
    </message>
    <message>
      <source>Try the demo site</source>
      <translation>試用示範網站</translation>
    </message>
    <message>
      <source>Trying it on every page of the template…</source>
      <translation>正在範本的每個頁面上試用…</translation>
    </message>
    <message>
      <source>Turn web pages into clean XML. Correct a few, and the whole site follows.</source>
      <translation>把網頁變成乾淨的 XML。修正幾頁，整個網站隨之改正。</translation>
    </message>
    <message>
      <source>Two-digit years</source>
      <translation>兩位數年份</translation>
    </message>
    <message>
      <source>Type</source>
      <translation>類型</translation>
    </message>
    <message>
      <source>Type a part of a title or an address</source>
      <translation>輸入標題或網址的一部分</translation>
    </message>
    <message>
      <source>Type a value</source>
      <translation>輸入值</translation>
    </message>
    <message>
      <source>Type a value…</source>
      <translation>輸入值…</translation>
    </message>
    <message>
      <source>Type and format of {name}</source>
      <translation>{name} 的類型和格式</translation>
    </message>
    <message>
      <source>Type and format…</source>
      <translation>類型和格式…</translation>
    </message>
    <message>
      <source>Type of the column {name}</source>
      <translation>欄 {name} 的類型</translation>
    </message>
    <message>
      <source>Type the label's name.</source>
      <translation>請輸入標註名稱。</translation>
    </message>
    <message>
      <source>URL</source>
      <translation>網址</translation>
    </message>
    <message>
      <source>URL pattern</source>
      <translation>網址模式</translation>
    </message>
    <message>
      <source>URL pattern…</source>
      <translation>網址模式…</translation>
    </message>
    <message>
      <source>URLs</source>
      <translation>網址</translation>
    </message>
    <message>
      <source>Un-accept</source>
      <translation>取消接受</translation>
    </message>
    <message>
      <source>Under a member of the largest CSS group, {group}.</source>
      <translation>位於最大的 CSS 群組 {group} 的某個成員之下。</translation>
    </message>
    <message>
      <source>Under the node with the highest truth degree, {degree:.1f}.</source>
      <translation>位於真值程度最高（{degree:.1f}）的節點之下。</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>復原</translation>
    </message>
    <message>
      <source>Undo: {action}</source>
      <translation>復原：{action}</translation>
    </message>
    <message>
      <source>Unit</source>
      <translation>單位</translation>
    </message>
    <message>
      <source>Untitled</source>
      <translation>未命名</translation>
    </message>
    <message>
      <source>Use my own element names</source>
      <translation>使用自訂元素名稱</translation>
    </message>
    <message>
      <source>Use the selection</source>
      <translation>使用所選內容</translation>
    </message>
    <message>
      <source>Use this sign-in</source>
      <translation>使用此登入</translation>
    </message>
    <message>
      <source>Value</source>
      <translation>值</translation>
    </message>
    <message>
      <source>Values found: {names}</source>
      <translation>找到的值：{names}</translation>
    </message>
    <message>
      <source>Values left as text until their format is chosen: {count:,}.</source>
      <translation>選定格式前仍為文字的值：{count:,}。</translation>
    </message>
    <message>
      <source>Values left as text, since they cannot be read: {count:,}.</source>
      <translation>因無法讀取而仍為文字的值：{count:,}。</translation>
    </message>
    <message>
      <source>Waiting for the sign-in</source>
      <translation>正在等待登入</translation>
    </message>
    <message>
      <source>Web address</source>
      <translation>網址</translation>
    </message>
    <message>
      <source>What</source>
      <translation>內容</translation>
    </message>
    <message>
      <source>What changed</source>
      <translation>變化內容</translation>
    </message>
    <message>
      <source>What does “{text}” mean? Your answer holds for the whole column.</source>
      <translation>「{text}」是什麼意思？你的回答適用於整欄。</translation>
    </message>
    <message>
      <source>What each method would do</source>
      <translation>各方法的判斷</translation>
    </message>
    <message>
      <source>What it finds</source>
      <translation>尋找內容</translation>
    </message>
    <message>
      <source>What it gives:</source>
      <translation>得到的結果：</translation>
    </message>
    <message>
      <source>What the project stores of this page is damaged. Erase the page and add it again.</source>
      <translation>專案中儲存的此頁面資料已損毀。請永久刪除該頁面後重新新增。</translation>
    </message>
    <message>
      <source>What the rule matches</source>
      <translation>規則相符的內容</translation>
    </message>
    <message>
      <source>What the run found</source>
      <translation>本次收集的發現</translation>
    </message>
    <message>
      <source>What to add</source>
      <translation>要新增的內容</translation>
    </message>
    <message>
      <source>What to show</source>
      <translation>顯示內容</translation>
    </message>
    <message>
      <source>What was learned does not fit in one rule. Write a selector or a pattern.</source>
      <translation>學到的內容無法用一條規則表達。請編寫選擇器或模式。</translation>
    </message>
    <message>
      <source>What you withdrew had changed an accepted page. Change that page too?</source>
      <translation>有一個已接受的頁面受你撤回的內容影響。要一併修改嗎？</translation>
    </message>
    <message>
      <source>What you withdrew had changed {count:,} accepted pages. Change them too?</source>
      <translation>有 {count:,} 個已接受的頁面受你撤回的內容影響。要一併修改嗎？</translation>
    </message>
    <message>
      <source>Which of them</source>
      <translation>其中哪些</translation>
    </message>
    <message>
      <source>Which one?</source>
      <translation>去除哪一個？</translation>
    </message>
    <message>
      <source>Which pages to list</source>
      <translation>列出哪些頁面</translation>
    </message>
    <message>
      <source>Which site?</source>
      <translation>哪個網站？</translation>
    </message>
    <message>
      <source>Whole blocks</source>
      <translation>整個文字塊</translation>
    </message>
    <message>
      <source>Why</source>
      <translation>原因</translation>
    </message>
    <message>
      <source>Why it came next: {reason}</source>
      <translation>為何輪到它：{reason}</translation>
    </message>
    <message>
      <source>Why it is kept or dropped</source>
      <translation>保留或捨棄的原因</translation>
    </message>
    <message>
      <source>Why?</source>
      <translation>原因</translation>
    </message>
    <message>
      <source>Widen</source>
      <translation>擴大</translation>
    </message>
    <message>
      <source>Widen the selection</source>
      <translation>擴大選擇範圍</translation>
    </message>
    <message>
      <source>With commas between them</source>
      <translation>用逗號分隔</translation>
    </message>
    <message>
      <source>Withdraw</source>
      <translation>撤回</translation>
    </message>
    <message>
      <source>Withdraw a correction</source>
      <translation>撤回修正</translation>
    </message>
    <message>
      <source>Words</source>
      <translation>字數</translation>
    </message>
    <message>
      <source>Words are mended on one page. A template cannot mend them.</source>
      <translation>文字只能在單個頁面上修改，範本不能修改文字。</translation>
    </message>
    <message>
      <source>Working…</source>
      <translation>正在處理…</translation>
    </message>
    <message>
      <source>Workspaces</source>
      <translation>工作區</translation>
    </message>
    <message>
      <source>Worth a look</source>
      <translation>值得留意</translation>
    </message>
    <message>
      <source>Would</source>
      <translation>判斷</translation>
    </message>
    <message>
      <source>Write XML, a workbook or another format.</source>
      <translation>匯出為 XML、活頁簿或其他格式。</translation>
    </message>
    <message>
      <source>Write a colour as # and six hexadecimal digits, such as #d9730d.</source>
      <translation>顏色須寫成 # 加六位十六進位制數字，例如 #d9730d。</translation>
    </message>
    <message>
      <source>Write it as name, outer/inner or name[@attribute='text'].</source>
      <translation>請寫成 name、outer/inner 或 name[@attribute='text'] 的形式。</translation>
    </message>
    <message>
      <source>Wrong</source>
      <translation>有誤</translation>
    </message>
    <message>
      <source>XML</source>
      <translation>XML</translation>
    </message>
    <message>
      <source>XML, or the page again</source>
      <translation>顯示 XML，或回到頁面</translation>
    </message>
    <message>
      <source>XPath or CSS selector</source>
      <translation>XPath 或 CSS 選擇器</translation>
    </message>
    <message>
      <source>XPath tag tree</source>
      <translation>XPath 標籤樹</translation>
    </message>
    <message>
      <source>XPath, CSS selector or text</source>
      <translation>XPath、CSS 選擇器或文字</translation>
    </message>
    <message>
      <source>XSD file</source>
      <translation>XSD 檔案</translation>
    </message>
    <message>
      <source>XSLT file</source>
      <translation>XSLT 檔案</translation>
    </message>
    <message>
      <source>Year first</source>
      <translation>年在前</translation>
    </message>
    <message>
      <source>Yes</source>
      <translation>是</translation>
    </message>
    <message>
      <source>You can review meanwhile.</source>
      <translation>收集期間你可以繼續審閱。</translation>
    </message>
    <message>
      <source>You checked this page. Before that, its confidence was {chance:.0%}.</source>
      <translation>你已核對此頁面。此前它的信心度為 {chance:.0%}。</translation>
    </message>
    <message>
      <source>You dropped it.</source>
      <translation>你捨棄了它。</translation>
    </message>
    <message>
      <source>You found {right} of {size} pages correct.</source>
      <translation>{size} 個頁面中，你判定 {right} 個正確。</translation>
    </message>
    <message>
      <source>You found {right} of {size} pages correct. With 95% confidence, fewer than {percent}% of all are wrong.</source>
      <translation>{size} 個頁面中，你判定 {right} 個正確。在 95% 的信賴水準下，全部頁面的錯誤率低於 {percent}%。</translation>
    </message>
    <message>
      <source>You judged it wrong in a spot check.</source>
      <translation>你在抽查中判定它有誤。</translation>
    </message>
    <message>
      <source>You judged this page wrong in a spot check. Correct it, and accept it.</source>
      <translation>你在抽查中判定此頁面有誤。請修正後再接受。</translation>
    </message>
    <message>
      <source>You kept it.</source>
      <translation>你保留了它。</translation>
    </message>
    <message>
      <source>You set the main region.</source>
      <translation>你設定了主區域。</translation>
    </message>
    <message>
      <source>Your note</source>
      <translation>備註</translation>
    </message>
    <message>
      <source>Your sign-in goes to this site only, and is never saved.</source>
      <translation>你的登入資訊只傳送給此網站，絕不儲存。</translation>
    </message>
    <message>
      <source>Zoom in</source>
      <translation>放大頁面</translation>
    </message>
    <message>
      <source>Zoom out</source>
      <translation>縮小頁面</translation>
    </message>
    <message>
      <source>a correction</source>
      <translation>修正</translation>
    </message>
    <message>
      <source>a record's headers do not end</source>
      <translation>某條記錄的頭部沒有結束</translation>
    </message>
    <message>
      <source>a record's length is wrong</source>
      <translation>某條記錄的長度有誤</translation>
    </message>
    <message>
      <source>a temporary file</source>
      <translation>暫存檔案</translation>
    </message>
    <message>
      <source>a1 to a4 are the values at 50%, 70%, 80% and 90% of the page's nodes</source>
      <translation>a1 至 a4 是頁面節點中位於 50%、70%、80% 和 90% 處的值</translation>
    </message>
    <message>
      <source>any URL</source>
      <translation>任意網址</translation>
    </message>
    <message>
      <source>attachments</source>
      <translation>附件</translation>
    </message>
    <message>
      <source>author</source>
      <translation>作者</translation>
    </message>
    <message>
      <source>caption</source>
      <translation>圖表說明</translation>
    </message>
    <message>
      <source>check</source>
      <translation>待核對</translation>
    </message>
    <message>
      <source>code</source>
      <translation>程式碼</translation>
    </message>
    <message>
      <source>collecting</source>
      <translation>收集中</translation>
    </message>
    <message>
      <source>complete</source>
      <translation>完整</translation>
    </message>
    <message>
      <source>contains</source>
      <translation>包含</translation>
    </message>
    <message>
      <source>copyright</source>
      <translation>版權</translation>
    </message>
    <message>
      <source>d MMMM yyyy</source>
      <translation>yyyy年M月d日</translation>
    </message>
    <message>
      <source>date</source>
      <translation>日期</translation>
    </message>
    <message>
      <source>fails</source>
      <translation>出錯</translation>
    </message>
    <message>
      <source>heading</source>
      <translation>標題</translation>
    </message>
    <message>
      <source>heading {level}</source>
      <translation>{level} 級標題</translation>
    </message>
    <message>
      <source>how far the text here is written in sentences</source>
      <translation>此處文字成句的程度</translation>
    </message>
    <message>
      <source>how the text here matches the page's title and description</source>
      <translation>此處文字與頁面標題和描述的吻合程度</translation>
    </message>
    <message>
      <source>imported</source>
      <translation>匯入</translation>
    </message>
    <message>
      <source>in full</source>
      <translation>完整數值</translation>
    </message>
    <message>
      <source>incomplete</source>
      <translation>不完整</translation>
    </message>
    <message>
      <source>interaction</source>
      <translation>互動</translation>
    </message>
    <message>
      <source>is</source>
      <translation>等於</translation>
    </message>
    <message>
      <source>is at least</source>
      <translation>不小於</translation>
    </message>
    <message>
      <source>is at most</source>
      <translation>不大於</translation>
    </message>
    <message>
      <source>is empty</source>
      <translation>為空</translation>
    </message>
    <message>
      <source>is empty or odd</source>
      <translation>為空或異常</translation>
    </message>
    <message>
      <source>is odd</source>
      <translation>異常</translation>
    </message>
    <message>
      <source>it ends inside a record</source>
      <translation>在記錄中間結束</translation>
    </message>
    <message>
      <source>it ends inside the page</source>
      <translation>在頁面中間結束</translation>
    </message>
    <message>
      <source>its CSS group</source>
      <translation>它的 CSS 群組</translation>
    </message>
    <message>
      <source>its being hidden</source>
      <translation>它被隱藏</translation>
    </message>
    <message>
      <source>its links ({share:.0%} of its text)</source>
      <translation>它的連結（佔文字的 {share:.0%}）</translation>
    </message>
    <message>
      <source>its place in the page</source>
      <translation>它在頁面中的位置</translation>
    </message>
    <message>
      <source>labels, dates and links to files near it</source>
      <translation>它附近的提示詞、日期和檔案連結</translation>
    </message>
    <message>
      <source>learned</source>
      <translation>學習</translation>
    </message>
    <message>
      <source>links</source>
      <translation>連結</translation>
    </message>
    <message>
      <source>list item</source>
      <translation>列表項</translation>
    </message>
    <message>
      <source>main</source>
      <translation>主區域</translation>
    </message>
    <message>
      <source>main region</source>
      <translation>主區域</translation>
    </message>
    <message>
      <source>main text</source>
      <translation>正文</translation>
    </message>
    <message>
      <source>mainly because of {first}</source>
      <translation>主要依據是{first}</translation>
    </message>
    <message>
      <source>mainly because of {first}, and also {second}</source>
      <translation>主要依據是{first}，其次是{second}</translation>
    </message>
    <message>
      <source>navigation</source>
      <translation>導覽</translation>
    </message>
    <message>
      <source>not run yet</source>
      <translation>尚未執行</translation>
    </message>
    <message>
      <source>note</source>
      <translation>提示框</translation>
    </message>
    <message>
      <source>offered</source>
      <translation>可加入</translation>
    </message>
    <message>
      <source>on many small signs, none of which decides alone</source>
      <translation>依據是許多細微跡象，沒有哪一項起決定作用</translation>
    </message>
    <message>
      <source>or</source>
      <translation>還是</translation>
    </message>
    <message>
      <source>other content</source>
      <translation>其他內容</translation>
    </message>
    <message>
      <source>paragraph</source>
      <translation>段落</translation>
    </message>
    <message>
      <source>paused</source>
      <translation>已暫停</translation>
    </message>
    <message>
      <source>pictures</source>
      <translation>圖片</translation>
    </message>
    <message>
      <source>quotation</source>
      <translation>引文</translation>
    </message>
    <message>
      <source>settled</source>
      <translation>已穩定</translation>
    </message>
    <message>
      <source>site identity</source>
      <translation>網站標識</translation>
    </message>
    <message>
      <source>some of the same words</source>
      <translation>部分用詞相同</translation>
    </message>
    <message>
      <source>struck-out words</source>
      <translation>帶刪除線的文字</translation>
    </message>
    <message>
      <source>text</source>
      <translation>正文</translation>
    </message>
    <message>
      <source>text similar to your examples</source>
      <translation>與您的示例相似的文字</translation>
    </message>
    <message>
      <source>text that recurs on as many pages</source>
      <translation>文字在同樣多的頁面上重複出現</translation>
    </message>
    <message>
      <source>the CSS group {group}</source>
      <translation>CSS 群組 {group}</translation>
    </message>
    <message>
      <source>the amount of text in and around it</source>
      <translation>它及其周圍的文字量</translation>
    </message>
    <message>
      <source>the blocks of {rule} that match {pattern}</source>
      <translation>{rule} 中匹配 {pattern} 的文字塊</translation>
    </message>
    <message>
      <source>the column “{name}”</source>
      <translation>「{name}」欄</translation>
    </message>
    <message>
      <source>the kinds of element in and around it</source>
      <translation>它及其周圍的元素種類</translation>
    </message>
    <message>
      <source>the line “{text}”</source>
      <translation>文字行「{text}」</translation>
    </message>
    <message>
      <source>the other blocks with the same markup</source>
      <translation>標記相同的其他文字區塊</translation>
    </message>
    <message>
      <source>the output</source>
      <translation>輸出</translation>
    </message>
    <message>
      <source>the page is missing</source>
      <translation>頁面遺失</translation>
    </message>
    <message>
      <source>the running prose in and around it</source>
      <translation>它及其周圍的成段文字</translation>
    </message>
    <message>
      <source>the same markup</source>
      <translation>標記相同</translation>
    </message>
    <message>
      <source>the same opening words</source>
      <translation>開頭文字相同</translation>
    </message>
    <message>
      <source>the same words just before or after them</source>
      <translation>緊鄰的前文或後文相同</translation>
    </message>
    <message>
      <source>the share of links in and around it</source>
      <translation>它及其周圍的連結比例</translation>
    </message>
    <message>
      <source>the tags and names in and around it ({names})</source>
      <translation>它及其周圍的標籤和名稱（{names}）</translation>
    </message>
    <message>
      <source>the truth degrees of the elements around it</source>
      <translation>周圍元素的真值程度</translation>
    </message>
    <message>
      <source>the words used in and around it</source>
      <translation>它及其周圍的用詞</translation>
    </message>
    <message>
      <source>this markup and the same length, links or ending</source>
      <translation>標記相同且長度、連結或結尾也相同</translation>
    </message>
    <message>
      <source>this markup in the same place</source>
      <translation>標記和位置都相同</translation>
    </message>
    <message>
      <source>title</source>
      <translation>標題</translation>
    </message>
    <message>
      <source>where the page has the wording of notices and disclaimers</source>
      <translation>頁面中提示和聲明類措辭的位置</translation>
    </message>
    <message>
      <source>which text the page hides</source>
      <translation>頁面隱藏了哪些文字</translation>
    </message>
    <message>
      <source>which text the page repeats</source>
      <translation>頁面重複了哪些文字</translation>
    </message>
    <message>
      <source>written</source>
      <translation>手寫</translation>
    </message>
    <message>
      <source>{cause} {advice}</source>
      <translation>{cause}{advice}</translation>
    </message>
    <message>
      <source>{count:,} blocks</source>
      <translation>{count:,} 個文字區塊</translation>
    </message>
    <message>
      <source>{count:,} empty</source>
      <translation>{count:,} 個為空</translation>
    </message>
    <message>
      <source>{count:,} more…</source>
      <translation>還有 {count:,} 個…</translation>
    </message>
    <message>
      <source>{count:,} odd</source>
      <translation>{count:,} 個異常</translation>
    </message>
    <message>
      <source>{count:,} of {total:,}</source>
      <translation>{count:,} / {total:,}</translation>
    </message>
    <message>
      <source>{count:,} of {total:,} accepted</source>
      <translation>已接受 {count:,} / {total:,}</translation>
    </message>
    <message>
      <source>{count:,} pages</source>
      <translation>{count:,} 個頁面</translation>
    </message>
    <message>
      <source>{count:,} rows</source>
      <translation>{count:,} 列</translation>
    </message>
    <message>
      <source>{count:,} rows found: {names}</source>
      <translation>找到 {count:,} 列：{names}</translation>
    </message>
    <message>
      <source>{count:,} rows, such as: {first}</source>
      <translation>{count:,} 列，例如：{first}</translation>
    </message>
    <message>
      <source>{count:,} to review</source>
      <translation>{count:,} 個待審核</translation>
    </message>
    <message>
      <source>{count} blocks</source>
      <translation>{count} 個文字區塊</translation>
    </message>
    <message>
      <source>{count} kinds of &lt;{tag}&gt; element</source>
      <translation>{count} 種 &lt;{tag}&gt; 元素</translation>
    </message>
    <message>
      <source>{count} kinds of line, by their first words</source>
      <translation>{count} 種以特定詞語開頭的行</translation>
    </message>
    <message>
      <source>{count} of the {tried} other pages that it was tried on lack this region.</source>
      <translation>在試用的另外 {tried} 個頁面中，有 {count} 個沒有此區域。</translation>
    </message>
    <message>
      <source>{count} things to check</source>
      <translation>{count} 處待核對</translation>
    </message>
    <message>
      <source>{drawn} It says nothing about the pages that were added later ({count}).</source>
      <translation>{drawn}它不涵蓋之後新增的頁面（{count} 個）。</translation>
    </message>
    <message>
      <source>{group}
Members: {members:,}
Share of the text: {share:.0%}</source>
      <translation>{group}
成員：{members:,}
文字佔比：{share:.0%}</translation>
    </message>
    <message>
      <source>{judged} of {size} judged, {right} right.</source>
      <translation>已判定 {judged}/{size}，其中 {right} 個正確。</translation>
    </message>
    <message>
      <source>{language} is not a language tag, such as en, zh or zh-Hant.</source>
      <translation>{language} 不是語言程式碼（如 en、zh 或 zh-Hant）。</translation>
    </message>
    <message>
      <source>{name} has no sites, URL patterns or key nodes, so no page can have it.</source>
      <translation>{name} 沒有網站、網址模式或關鍵節點，任何頁面都無法使用它。</translation>
    </message>
    <message>
      <source>{name} holds more than one page. Add it to a project instead.</source>
      <translation>{name} 含有多個頁面。請改為將它新增到專案中。</translation>
    </message>
    <message>
      <source>{name} is for the list of a collection that the file lacks.</source>
      <translation>{name} 屬於某個收集任務的清單，但檔案中沒有該任務。</translation>
    </message>
    <message>
      <source>{name} is found on {count:,} of this template's {total:,} pages. If another has it, mark it there too.</source>
      <translation>此範本的 {total:,} 個頁面中，有 {count:,} 個找到了 {name}。如果其他頁面也有，請在那裡也標記一下。</translation>
    </message>
    <message>
      <source>{name} is larger than {limit} MB.</source>
      <translation>{name} 超過 {limit} MB。</translation>
    </message>
    <message>
      <source>{name} is not a template file, and has no FiveFilters rules.</source>
      <translation>{name} 不是範本檔案，也沒有 FiveFilters 規則。</translation>
    </message>
    <message>
      <source>{name} is not a valid template file: {cause}</source>
      <translation>{name} 不是有效的範本檔案：{cause}</translation>
    </message>
    <message>
      <source>{name} was written by a newer Pagepith. Update Pagepith to read it.</source>
      <translation>{name} 由更新版本的 Pagepith 寫入。請升級 Pagepith 後再讀取。</translation>
    </message>
    <message>
      <source>{name}: is “{text}” {readings}? Until you choose, such values stay text.</source>
      <translation>{name}：「{text}」是 {readings}？在你選擇之前，這類值仍為文字。</translation>
    </message>
    <message>
      <source>{name}: {reason}</source>
      <translation>{name}：{reason}</translation>
    </message>
    <message>
      <source>{new:,} new, {changed:,} changed, {gone:,} gone.</source>
      <translation>新增 {new:,}，變化 {changed:,}，撤下 {gone:,}。</translation>
    </message>
    <message>
      <source>{pages}. Enter opens the selected page in Review.</source>
      <translation>{pages}。按 Enter 在「審核」中開啟所選頁面。</translation>
    </message>
    <message>
      <source>{path} cannot be read or written: {cause}.</source>
      <translation>無法讀寫 {path}：{cause}。</translation>
    </message>
    <message>
      <source>{path} cannot be read: {cause}.</source>
      <translation>無法讀取 {path}：{cause}。</translation>
    </message>
    <message>
      <source>{path} exists. Replace it?</source>
      <translation>{path} 已存在。要替換嗎？</translation>
    </message>
    <message>
      <source>{path} holds earlier files. Replace those that are for the same pages?</source>
      <translation>{path} 中已有檔案。要替換對應相同頁面的那些嗎？</translation>
    </message>
    <message>
      <source>{path} holds saved pages. Give the output another name.</source>
      <translation>{path} 中有已儲存的頁面。請為輸出換一個名稱。</translation>
    </message>
    <message>
      <source>{path} is not a Pagepith project.</source>
      <translation>{path} 不是 Pagepith 專案。</translation>
    </message>
    <message>
      <source>{path} is not a file in a folder that exists.</source>
      <translation>{path} 不是現有資料夾中的檔案。</translation>
    </message>
    <message>
      <source>{path} is open in another program, such as Excel. Close it and try again.</source>
      <translation>{path} 已在其他程式（如 Excel）中開啟。請關閉後重試。</translation>
    </message>
    <message>
      <source>{path} is the name of a project. Give the output another name.</source>
      <translation>{path} 是專案的名稱。請為輸出換一個名稱。</translation>
    </message>
    <message>
      <source>{path} or its folder is read-only. Save the project somewhere else.</source>
      <translation>{path} 或其資料夾是唯讀的。請將專案另存到別處。</translation>
    </message>
    <message>
      <source>{path} was moved or deleted while it was open. Save the project somewhere else.</source>
      <translation>{path} 在開啟期間被移動或刪除了。請把專案另存到別處。</translation>
    </message>
    <message>
      <source>{path} was saved by a newer Pagepith. Update Pagepith to open it.</source>
      <translation>{path} 由更新版本的 Pagepith 儲存。請升級 Pagepith 後再開啟。</translation>
    </message>
    <message>
      <source>{pattern} has no group {number}.</source>
      <translation>{pattern} 沒有第 {number} 個群組。</translation>
    </message>
    <message>
      <source>{pattern} in {rule}</source>
      <translation>{rule} 中的 {pattern}</translation>
    </message>
    <message>
      <source>{pattern} is not a regular expression: {cause}</source>
      <translation>{pattern} 不是有效的正規表示式：{cause}</translation>
    </message>
    <message>
      <source>{problem} {advice}</source>
      <translation>{problem} {advice}</translation>
    </message>
    <message>
      <source>{right} of {size} right.</source>
      <translation>{size} 個中有 {right} 個正確。</translation>
    </message>
    <message>
      <source>{right} of {size} right: under {percent}% wrong, with 95% confidence.</source>
      <translation>{size} 個中有 {right} 個正確：在 95% 的信賴水準下，錯誤率低於 {percent}%。</translation>
    </message>
    <message>
      <source>{rule} as a whole line</source>
      <translation>{rule}（整行）</translation>
    </message>
    <message>
      <source>{rule} starting with “{text}”</source>
      <translation>以「{text}」開頭的 {rule}</translation>
    </message>
    <message>
      <source>{setting} is one of {choices}.</source>
      <translation>{setting} 須是 {choices} 之一。</translation>
    </message>
    <message>
      <source>{site} is not a site's host name.</source>
      <translation>{site} 不是網站的主機名稱。</translation>
    </message>
    <message>
      <source>{target} finds nothing in this page.</source>
      <translation>{target} 在本頁中沒有相符項目。</translation>
    </message>
    <message>
      <source>{text}</source>
      <translation>{text}</translation>
    </message>
    <message>
      <source>{text} is not a URL. A URL starts with http:// or https:// and has no spaces.</source>
      <translation>{text} 不是網址。網址應以 http:// 或 https:// 開頭，且不含空格。</translation>
    </message>
    <message>
      <source>{url} could not be loaded. Check the address and your connection.</source>
      <translation>無法載入 {url}。請檢查網址和網路連線。</translation>
    </message>
    <message>
      <source>{url} is a private address. To allow it, add it with Add URLs first.</source>
      <translation>{url} 是內部網路位址。若要允許，請先透過「新增網址」新增它。</translation>
    </message>
    <message>
      <source>{url} is not a public web address, and you did not name it, so it was not fetched.</source>
      <translation>{url} 不是公開網路位址，你也沒有指定它，因此未取得。</translation>
    </message>
    <message>
      <source>{url} is not a web address. It must start with http:// or https://.</source>
      <translation>{url} 不是網址。網址須以 http:// 或 https:// 開頭。</translation>
    </message>
    <message>
      <source>{url} leads to a sign-in page. Sign in first.</source>
      <translation>{url} 會轉到登入頁面。請先登入。</translation>
    </message>
    <message>
      <source>“{name}” is not a URL. A URL starts with http:// or https://.</source>
      <translation>「{name}」不是網址。網址應以 http:// 或 https:// 開頭。</translation>
    </message>
    <message>
      <source>“{name}” is not an XML name.</source>
      <translation>「{name}」不是有效的 XML 名稱。</translation>
    </message>
    <message>
      <source>“{name}” is now a field.</source>
      <translation>「{name}」已成為欄位。</translation>
    </message>
    <message>
      <source>“{name}” may have one range, which stands after the host.</source>
      <translation>「{name}」只能有一個範圍，且須位於主機名之後。</translation>
    </message>
    <message>
      <source>“{text}” is kept on {count:,} of the site's {total:,} pages.</source>
      <translation>該網站的 {total:,} 個頁面中，有 {count:,} 個保留了「{text}」。</translation>
    </message>
    <message>
      <source>“{text}” is not a URL. A URL starts with http:// or https://.</source>
      <translation>「{text}」不是網址。網址應以 http:// 或 https:// 開頭。</translation>
    </message>
    <message>
      <source>“{text}” is not in the element at {xpath}.</source>
      <translation>{xpath} 處的元素中沒有「{text}」。</translation>
    </message>
    <message>
      <source>“{text}” is not read as a date</source>
      <translation>「{text}」無法辨識為日期</translation>
    </message>
    <message>
      <source>“{text}” is now dropped.</source>
      <translation>已捨棄「{text}」。</translation>
    </message>
    <message>
      <source>“{text}” is on {count} pages.</source>
      <translation>「{text}」出現在 {count} 個頁面上。</translation>
    </message>
    <message>
      <source>“{words}”</source>
      <translation>「{words}」</translation>
    </message>
    <message>
      <source>“{words}” is there {count} times. Count from 0.</source>
      <translation>「{words}」出現了 {count} 次。請從 0 開始計數。</translation>
    </message>
    <message>
      <source>… The preview ends here. An export has all of it.</source>
      <translation>…預覽到此為止。匯出的檔案包含全部內容。</translation>
    </message>
  </context>
</TS>
