"""Boilerplate text and element names for synthetic pages."""

from typing import NamedTuple


class FillerText(NamedTuple):
    """What sites in one language say around their content."""

    gap: str
    """What stands between two sentences."""
    menu: list[str]
    footers: list[str]
    bylines: list[str]
    sidebar_headings: list[str]
    """Headings over lists of other pages."""
    pitches: list[str]
    comments: list[str]
    """Headings over readers' comments."""
    sources: list[str]
    """Headings over a bibliography."""
    legal_words: list[str]
    """Words of notices that a story may use too."""
    cookies: list[str]
    disclaimers: list[str]


ENGLISH = FillerText(
    " ",
    "Home|News|World|Sport|About|Contact us|Blog|Shop|Log in|Search|Archive|Help|Privacy|Terms".split("|"),
    [
        "© 2021 Example Media. All rights reserved.",
        "Copyright 2024 The Daily Example",
        "Copyright © Example Ltd, 12 Mill Lane. Registered in England.",
        "Published by Example Press. No part may be copied without permission.",
        "Powered by Example",
    ],
    [
        "By Ann Example",
        "Posted on 3 March 2022 by admin",
        "By Staff Reporter | May 5, 2020",
        "2023-04-18 09:30",
    ],
    [
        "Related articles",
        "Most read",
        "More stories",
        "You may also like",
        "Popular",
        "Latest news",
        "Read next",
    ],
    [
        "Advertisement",
        "Sponsored",
        "Share this article",
        "Subscribe to our newsletter",
        "Sign up today and get the best of our stories in your inbox every week.",
        "Buy now and save 20% on your first order!",
    ],
    ["Comments", "3 comments", "Reader comments", "Leave a reply", "12 responses"],
    ["References", "Bibliography", "Sources", "Notes", "Works cited"],
    ["cookies", "cookies", "privacy", "consent", "liability", "advice", "responsibility"],
    [
        "We use cookies to improve your experience, to measure our audience and to show you advertising.",
        "This website stores cookies and similar technologies on your device.",
        "By continuing to browse, or by clicking Accept, you agree to our use of cookies.",
        "We and our partners process personal data such as your browsing history with your consent.",
        "You can change your preferences or withdraw your consent at any time in the privacy settings.",
        "Some are strictly necessary for the site to work and cannot be switched off in our systems.",
        "Our partners may combine this with other information that you have given them.",
        "Read our privacy policy and cookie policy to learn more about how we handle your data.",
        "We value your privacy, and ask your permission to store and access information on your device.",
        "Cookies help us to personalise content and adverts and to analyse our traffic.",
    ],
    [
        "Disclaimer: the information on this website is provided for general purposes only.",
        "Nothing here constitutes legal, financial, medical or other professional advice.",
        "The publisher makes no representations or warranties of any kind, express or implied.",
        "We accept no liability for any loss or damage arising from reliance on this content.",
        "The views expressed are the authors' own and do not necessarily reflect those of the company.",
        "All material is provided as is, without warranty as to its accuracy or completeness.",
        "In no event shall we be liable for indirect or consequential losses, however caused.",
        "Past performance is no guarantee of future results, and you use this site at your own risk.",
        "This content is for informational purposes and should not be taken as investment advice.",
        "While we try to keep it accurate, we assume no responsibility for errors or omissions.",
        "Important notice: by using this site you agree to be bound by our terms and conditions.",
        "Legal notice: reproduction in whole or in part without written permission is prohibited.",
        "The owners disclaim all liability for actions taken on the basis of these pages.",
        "Consult a qualified adviser before acting, as we cannot guarantee that it applies to you.",
    ],
)

CHINESE = FillerText(
    "",
    "首页|新闻|财经|体育|科技|关于我们|联系我们|登录|注册|论坛|博客|网站地图|帮助".split("|"),
    ["版权所有 © 2022 示例网", "Copyright © 2019 示例公司 京ICP备00000000号", "未经授权，禁止转载。"],
    ["2022年3月5日 10:20 来源：示例网", "作者：示例 发布时间：2021-06-01", "2020-11-02 08:15"],
    ["相关阅读", "热门推荐", "最新文章", "猜你喜欢", "相关新闻"],
    ["广告", "分享到：", "扫码关注我们的公众号", "下载客户端，随时随地看新闻。"],
    ["网友评论", "评论", "全部评论（3）"],
    ["参考文献", "参考资料", "注释"],
    ["责任", "版权", "隐私", "声明"],
    [
        "本网站使用Cookie来改善您的浏览体验，并分析网站的访问情况。",
        "继续浏览即表示您同意我们使用Cookie及类似技术。",
        "您可以随时在隐私设置中更改选择或撤回同意。",
        "我们和合作伙伴会处理您的设备信息，详情请阅读隐私政策。",
    ],
    [
        "免责声明：本文仅代表作者个人观点，与本网站立场无关。",
        "本站对文中内容的真实性、完整性和及时性不作任何保证或承诺。",
        "内容仅供参考，不构成投资建议，据此操作风险自担，本站不承担任何责任。",
        "如涉及版权问题，请及时与我们联系，我们将尽快删除。",
    ],
)

STORY_WRAPPERS = (
    "article|article|article|main|main>article|div|div|section|div.content|div#content|div.post|div#main"
    "|div.story|div.article-body|div.entry-content|div.text|div.container>div.body|table>tr>td|center>font"
).split("|")
"""Chains of elements, outermost first."""

MISLEADING_WRAPPERS = (
    "aside|aside>article|form|form#aspnetForm>div|noscript|noscript>div|noscript>article|div[aria-hidden=true]"
    "|main[aria-hidden=true]|article[aria-hidden=true]|div.sidebar|div#sidebar|div.comment|div.comments"
    "|div.footer|div.ad-wrapper|div.advert|div.promo|div.widget|div.related|div.share|div.social|div.banner"
    "|div.menu|div.nav|div.popup|div.modal|div.sponsor|div.cookie|article.sidebar|header|footer"
).split("|")

NOTICE_WRAPPERS = (
    "div|div|section|footer|aside|div.notice|div.legal|div#consent|div.banner|div.modal|div[role=dialog]|small"
).split("|")

HIDDEN_WRAPPERS = (
    "div[hidden=hidden]|div[style=display:none]|div[style=visibility:hidden]|section[hidden=hidden]"
    "|article[style=display:none]|div.content[style=display:none]"
).split("|")
