<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja_JP">
<context>
    <name>Core</name>
    <message>
        <source>must be above 0, not %1.</source>
        <translation>0 より大きい値が必要です (指定値: %1)。</translation>
    </message>
    <message>
        <source>Horizons needs a scenario with an epoch.</source>
        <translation>Horizons を使うには、元期のあるシナリオが必要です。</translation>
    </message>
    <message>
        <source>Bodies added: %1.</source>
        <translation>天体を %1 個追加しました。</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>メモリが足りません。</translation>
    </message>
    <message>
        <source>Reached %1. Steps: %2. Bodies: %3. Computing time: %4 s.</source>
        <translation>%1 に到達しました。ステップ数: %2、天体数: %3、計算時間: %4 s。</translation>
    </message>
    <message>
        <source>Relative errors: energy %1, momentum %2, angular momentum %3.</source>
        <translation>相対誤差: エネルギー %1、運動量 %2、角運動量 %3。</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>警告: %1</translation>
    </message>
    <message>
        <source>%1 stays within %2 until %3.</source>
        <translation>%1 の誤差は %3 まで %2 以内です。</translation>
    </message>
    <message>
        <source>%1 stays within %2 throughout.</source>
        <translation>%1 の誤差は最後まで %2 以内です。</translation>
    </message>
    <message>
        <source>It is chaotic, with a Lyapunov time of about %1.</source>
        <translation>運動はカオス的で、リアプノフ時間は約 %1 です。</translation>
    </message>
    <message>
        <source>Kinetic</source>
        <translation>運動</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>合計</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>エネルギー</translation>
    </message>
    <message>
        <source>Potential</source>
        <translation>ポテンシャル</translation>
    </message>
    <message>
        <source>Elastic</source>
        <translation>弾性</translation>
    </message>
    <message>
        <source>Gravitational</source>
        <translation>重力</translation>
    </message>
    <message>
        <source>Relative energy error</source>
        <translation>エネルギーの相対誤差</translation>
    </message>
    <message>
        <source>Relative momentum errors</source>
        <translation>運動量の相対誤差</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>運動量</translation>
    </message>
    <message>
        <source>Angular</source>
        <translation>角運動量</translation>
    </message>
    <message>
        <source>Largest link force</source>
        <translation>リンクの最大の力</translation>
    </message>
    <message>
        <source>Force on the pole</source>
        <translation>ポールにかかる力</translation>
    </message>
    <message>
        <source>Links broken</source>
        <translation>切れたリンク数</translation>
    </message>
    <message>
        <source>Force</source>
        <translation>力</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>加速度</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距離</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速さ</translation>
    </message>
    <message>
        <source>The mean radius of %1 km looks like a diameter, so the equatorial radius is used.</source>
        <translation>平均半径 %1 km は直径と思われるため、赤道半径を使います。</translation>
    </message>
    <message>
        <source>The mass and radius give an impossible density of %1 g/cm³.</source>
        <translation>この質量と半径では、密度がありえない値 (%1 g/cm³) になります。</translation>
    </message>
    <message>
        <source>a body has no id.</source>
        <translation>id のない天体があります。</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>恒星</translation>
    </message>
    <message>
        <source>Planet</source>
        <translation>惑星</translation>
    </message>
    <message>
        <source>Dwarf planet</source>
        <translation>準惑星</translation>
    </message>
    <message>
        <source>Satellite</source>
        <translation>衛星</translation>
    </message>
    <message>
        <source>Asteroid</source>
        <translation>小惑星</translation>
    </message>
    <message>
        <source>Comet</source>
        <translation>彗星</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>不明</translation>
    </message>
    <message>
        <source>The reply is malformed</source>
        <translation>応答の形式が不正です</translation>
    </message>
    <message>
        <source>holds more than %1 entries.</source>
        <translation>項目数が %1 を超えています。</translation>
    </message>
    <message>
        <source>two bodies are named “%1”; names must be unique.</source>
        <translation>「%1」という名前の天体が 2 つあります。名前は重複できません。</translation>
    </message>
    <message>
        <source>The reply lists no bodies.</source>
        <translation>応答に天体が含まれていません。</translation>
    </message>
    <message>
        <source>The API key holds blanks or other characters that no key has. Paste it again.</source>
        <translation>API キーに空白など、キーには使われない文字が含まれています。貼り付け直してください。</translation>
    </message>
    <message>
        <source>The service needs an API key (401). Get a free one at %1, and put it in the Catalogue dock or in ORRERY_API_KEY.</source>
        <translation>このサービスには API キーが必要です (401)。%1 で無料のキーを取得し、「カタログ」パネルか ORRERY_API_KEY に設定してください。</translation>
    </message>
    <message>
        <source>The service refused the API key (403). Check it for typing errors, and that you have confirmed it by e-mail.</source>
        <translation>API キーが拒否されました (403)。入力に誤りがないか、メールでの認証が済んでいるかを確認してください。</translation>
    </message>
    <message>
        <source>The service answered with the unexpected status %1.</source>
        <translation>サービスが予期しないステータス %1 を返しました。</translation>
    </message>
    <message>
        <source>its parent is not in the table.</source>
        <translation>母天体が表にありません。</translation>
    </message>
    <message>
        <source>the size of its orbit is unknown.</source>
        <translation>軌道の大きさが不明です。</translation>
    </message>
    <message>
        <source>its eccentricity does not fit its semi-major axis.</source>
        <translation>離心率が軌道長半径と矛盾しています。</translation>
    </message>
    <message>
        <source>the mass of its parent, %1, is unknown.</source>
        <translation>母天体 %1 の質量が不明です。</translation>
    </message>
    <message>
        <source>its orbit reaches beyond the pull of %1.</source>
        <translation>軌道が %1 の重力圏の外に及んでいます。</translation>
    </message>
    <message>
        <source>Real bodies need a gravity scenario with real units. Start one with File &gt; New.</source>
        <translation>実在の天体には、実単位の重力シナリオが必要です。「ファイル &gt; 新規」で作成してください。</translation>
    </message>
    <message>
        <source>%1 cannot be placed: %2</source>
        <translation>%1 を配置できません: %2</translation>
    </message>
    <message>
        <source>Ignore</source>
        <translation>無視</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Parent</source>
        <translation>母天体</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>質量</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>Diameter</source>
        <translation>直径</translation>
    </message>
    <message>
        <source>Semi-major axis</source>
        <translation>軌道長半径</translation>
    </message>
    <message>
        <source>Periapsis distance</source>
        <translation>近点距離</translation>
    </message>
    <message>
        <source>Eccentricity</source>
        <translation>離心率</translation>
    </message>
    <message>
        <source>Inclination</source>
        <translation>軌道傾斜角</translation>
    </message>
    <message>
        <source>Ascending node</source>
        <translation>昇交点経度</translation>
    </message>
    <message>
        <source>Argument of periapsis</source>
        <translation>近点引数</translation>
    </message>
    <message>
        <source>Longitude of periapsis</source>
        <translation>近点経度</translation>
    </message>
    <message>
        <source>Mean anomaly</source>
        <translation>平均近点角</translation>
    </message>
    <message>
        <source>True anomaly</source>
        <translation>真近点角</translation>
    </message>
    <message>
        <source>Mean longitude</source>
        <translation>平均経度</translation>
    </message>
    <message>
        <source>Date of periapsis</source>
        <translation>近点通過日時</translation>
    </message>
    <message>
        <source>Epoch</source>
        <translation>元期</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>column “%1”</source>
        <translation>列「%1」</translation>
    </message>
    <message>
        <source>this could be the mass or the mean anomaly. Name it “mass” or “ma”.</source>
        <translation>質量か平均近点角かを判別できません。列名を「mass」か「ma」にしてください。</translation>
    </message>
    <message>
        <source>another column also gives “%1”.</source>
        <translation>「%1」の列がほかにもあります。</translation>
    </message>
    <message>
        <source>there is a column for %1, but none for %2.</source>
        <translation>%1 の列はありますが、%2 の列がありません。</translation>
    </message>
    <message>
        <source>it has %1 cells, but the header has %2. Does a name or a decimal comma need quotes?</source>
        <translation>セルが %1 個ありますが、見出しは %2 個です。名前や小数点のコンマを引用符で囲み忘れていませんか?</translation>
    </message>
    <message>
        <source>Body %1</source>
        <translation>天体 %1</translation>
    </message>
    <message>
        <source>it has %1 cells, but the header has %2.</source>
        <translation>セルが %1 個ありますが、見出しは %2 個です。</translation>
    </message>
    <message>
        <source>“%1” looks like a sum of the other rows. Delete the row, or rename it.</source>
        <translation>「%1」はほかの行の合計のようです。この行を削除するか、名前を変えてください。</translation>
    </message>
    <message>
        <source>“%1” is too large.</source>
        <translation>「%1」は大きすぎます。</translation>
    </message>
    <message>
        <source>the cell is empty.</source>
        <translation>セルが空です。</translation>
    </message>
    <message>
        <source>must be at least %1, not %2.</source>
        <translation>%1 以上の値が必要です (指定値: %2)。</translation>
    </message>
    <message>
        <source>“%1” is not a date. Write one like 2000-01-01T12:00:00.</source>
        <translation>「%1」は日付ではありません。2000-01-01T12:00:00 のように書いてください。</translation>
    </message>
    <message>
        <source>These columns are not used: %1.</source>
        <translation>次の列は使いません: %1。</translation>
    </message>
    <message>
        <source>These columns name no unit, and are read as: %1.</source>
        <translation>次の列には単位がないため、このように解釈します: %1。</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表</translation>
    </message>
    <message>
        <source>“%1” has no position or orbit.</source>
        <translation>「%1」には位置も軌道もありません。</translation>
    </message>
    <message>
        <source>Horizons knows no body called “%1”.</source>
        <translation>Horizons に「%1」という天体はありません。</translation>
    </message>
    <message>
        <source>The reply of Horizons is malformed (status %1).</source>
        <translation>Horizons の応答の形式が不正です (ステータス %1)。</translation>
    </message>
    <message>
        <source>Horizons gives no state for “%1”: %2</source>
        <translation>Horizons から「%1」の状態を取得できません: %2</translation>
    </message>
    <message>
        <source>“%1” could mean several bodies.</source>
        <translation>「%1」に該当する天体が複数あります。</translation>
    </message>
    <message>
        <source>%1 is unchanged: %2</source>
        <translation>%1 は変更していません: %2</translation>
    </message>
    <message>
        <source>the Horizons header gives no known output units. Keep the header with the table.</source>
        <translation>Horizons のヘッダーに既知の出力単位がありません。ヘッダーは表と一緒に残してください。</translation>
    </message>
    <message>
        <source>the reference frame “%1” is not supported. Ask Horizons for the ecliptic of J2000.</source>
        <translation>座標系「%1」には対応していません。Horizons で J2000 の黄道座標系を指定してください。</translation>
    </message>
    <message>
        <source>the Horizons table is cut off: it has no $$EOE line.</source>
        <translation>Horizons の表が途中で切れています。$$EOE の行がありません。</translation>
    </message>
    <message>
        <source>JPL Horizons vectors</source>
        <translation>JPL Horizons のベクトル表</translation>
    </message>
    <message>
        <source>one of the table and the scenario has units, and the other has none (G = 1), so they cannot be joined.</source>
        <translation>表とシナリオの一方には単位があり、もう一方にはない (G = 1) ため、結合できません。</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>%1 行目</translation>
    </message>
    <message>
        <source>rows at different epochs need a scenario with real units.</source>
        <translation>元期の異なる行には、実単位のシナリオが必要です。</translation>
    </message>
    <message>
        <source>While bringing the rows to %1</source>
        <translation>各行を %1 まで積分中</translation>
    </message>
    <message>
        <source>line %1: the name “%2” is on line %3 already.</source>
        <translation>%1 行目: 名前「%2」はすでに %3 行目にあります。</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>%1 行目: %2</translation>
    </message>
    <message>
        <source>the parent of “%1” is “%2”, but no body has that name.</source>
        <translation>「%1」の母天体は「%2」ですが、その名前の天体はありません。</translation>
    </message>
    <message>
        <source>The rows are heliocentric, so a Sun was added.</source>
        <translation>日心座標のデータなので、太陽を追加しました。</translation>
    </message>
    <message>
        <source>Bad rows in all: %1.</source>
        <translation>不正な行は全部で %1 行です。</translation>
    </message>
    <message>
        <source>it has no rows that can be read.</source>
        <translation>読み込める行がありません。</translation>
    </message>
    <message>
        <source>a table of bodies cannot be added to a cloth.</source>
        <translation>天体の表は布には追加できません。</translation>
    </message>
    <message>
        <source>“%1” is in the scenario already. Refresh it to get its state from Horizons.</source>
        <translation>「%1」はすでにシナリオにあります。Horizons から状態を取得するには更新してください。</translation>
    </message>
    <message>
        <source>Left out, %1</source>
        <translation>除外: %1</translation>
    </message>
    <message>
        <source>Of the table&apos;s dates, %1 is used.</source>
        <translation>表の日付のうち %1 を使います。</translation>
    </message>
    <message>
        <source>“%1” is not a line of MPCORB.</source>
        <translation>「%1」は MPCORB の行ではありません。</translation>
    </message>
    <message>
        <source>“%1” is not a packed date.</source>
        <translation>「%1」は圧縮形式の日付ではありません。</translation>
    </message>
    <message>
        <source>Princeton N-body universe</source>
        <translation>Princeton 形式の N 体宇宙</translation>
    </message>
    <message>
        <source>line 1 promises %1 bodies, but the file ends after %2.</source>
        <translation>1 行目では天体が %1 個とされていますが、ファイルは %2 個で終わっています。</translation>
    </message>
    <message>
        <source>From line %1 on, the file is taken as notes: “%2”</source>
        <translation>%1 行目以降は注記として扱います:「%2」</translation>
    </message>
    <message>
        <source>Reply of the solar-system API</source>
        <translation>太陽系 API の応答</translation>
    </message>
    <message>
        <source>this is a scenario already; open it, and do not import it.</source>
        <translation>これはすでにシナリオです。インポートせずに開いてください。</translation>
    </message>
    <message>
        <source>a scenario holds at most %1 bodies.</source>
        <translation>シナリオに入る天体は最大 %1 個です。</translation>
    </message>
    <message>
        <source>there is nothing in it.</source>
        <translation>内容が空です。</translation>
    </message>
    <message>
        <source>The reply of %1 is larger than the limit of %2 MB.</source>
        <translation>%1 の応答が上限の %2 MB を超えています。</translation>
    </message>
    <message>
        <source>%1 did not answer within %2 s.</source>
        <translation>%1 から %2 秒以内に応答がありませんでした。</translation>
    </message>
    <message>
        <source>The service&apos;s address must start with https:// or http://.</source>
        <translation>サービスのアドレスは https:// か http:// で始めてください。</translation>
    </message>
    <message>
        <source>%1 cannot be reached: %2</source>
        <translation>%1 に接続できません: %2</translation>
    </message>
    <message>
        <source>The reply of %1 was cut off. Try again.</source>
        <translation>%1 の応答が途中で切れました。もう一度試してください。</translation>
    </message>
    <message>
        <source>%1 has nothing at this address (404). Check the service&apos;s address.</source>
        <translation>%1 のこのアドレスには何もありません (404)。サービスのアドレスを確認してください。</translation>
    </message>
    <message>
        <source>%1 is out of order or overloaded (%2). Try again later.</source>
        <translation>%1 は停止中か過負荷です (%2)。後でもう一度試してください。</translation>
    </message>
    <message>
        <source>%1 redirects to another site, %2, which was not followed.</source>
        <translation>%1 は別のサイト %2 へ転送しようとしたため、従いませんでした。</translation>
    </message>
    <message>
        <source>%1 redirects without end.</source>
        <translation>%1 の転送が終わりません。</translation>
    </message>
    <message>
        <source>symplectic-euler is unstable at a step of %1. A step of %2 or less would work, as would the method xpbd.</source>
        <translation>symplectic-euler は時間刻み %1 では不安定です。時間刻みを %2 以下にするか、積分法を xpbd にしてください。</translation>
    </message>
    <message>
        <source>cloth.columns times cloth.rows must be from 2 to %1, not %2.</source>
        <translation>cloth.columns と cloth.rows の積は 2 から %1 までにしてください (指定値: %2)。</translation>
    </message>
    <message>
        <source>cloth.broken_links is %1, but the cloth has only %2 links.</source>
        <translation>cloth.broken_links は %1 ですが、布のリンクは %2 本しかありません。</translation>
    </message>
    <message>
        <source>relativity needs the speed of light, so the scenario needs real units.</source>
        <translation>相対論には光速が必要なため、シナリオには実単位が必要です。</translation>
    </message>
    <message>
        <source>the tree cannot carry relativity. Set gravity to direct, or turn relativity off.</source>
        <translation>ツリー法では相対論を扱えません。重力を直接法 (direct) にするか、相対論をオフにしてください。</translation>
    </message>
    <message>
        <source>%1 needs a body with mass for the others to orbit.</source>
        <translation>%1 には、公転の中心となる質量のある天体が必要です。</translation>
    </message>
    <message>
        <source>%1 cannot carry softening, as it drifts on exact Kepler orbits.</source>
        <translation>%1 は厳密なケプラー軌道に沿って進めるため、ソフトニングを扱えません。</translation>
    </message>
    <message>
        <source>%1 cannot carry tree gravity. Set gravity to direct.</source>
        <translation>%1 ではツリー法の重力を扱えません。重力を直接法 (direct) にしてください。</translation>
    </message>
    <message>
        <source>%1 takes at most %2 bodies with mass.</source>
        <translation>%1 で扱える質量のある天体は最大 %2 個です。</translation>
    </message>
    <message>
        <source>order %1, adaptive</source>
        <translation>%1 次、適応刻み</translation>
    </message>
    <message>
        <source>order %1, symplectic</source>
        <translation>%1 次、シンプレクティック</translation>
    </message>
    <message>
        <source>order %1</source>
        <translation>%1 次</translation>
    </message>
    <message>
        <source>Euler</source>
        <translation>オイラー</translation>
    </message>
    <message>
        <source>Symplectic Euler</source>
        <translation>シンプレクティック・オイラー</translation>
    </message>
    <message>
        <source>Leapfrog</source>
        <translation>リープフロッグ</translation>
    </message>
    <message>
        <source>Runge-Kutta 4</source>
        <translation>ルンゲ・クッタ 4 次</translation>
    </message>
    <message>
        <source>Yoshida 4</source>
        <translation>吉田 4 次</translation>
    </message>
    <message>
        <source>Yoshida 6</source>
        <translation>吉田 6 次</translation>
    </message>
    <message>
        <source>Dormand-Prince 5</source>
        <translation>ドルマン・プリンス 5 次</translation>
    </message>
    <message>
        <source>IAS15</source>
        <translation>IAS15</translation>
    </message>
    <message>
        <source>Wisdom-Holman</source>
        <translation>ウィズダム・ホルマン</translation>
    </message>
    <message>
        <source>SABA (10, 6, 4)</source>
        <translation>SABA (10, 6, 4)</translation>
    </message>
    <message>
        <source>Hybrid</source>
        <translation>ハイブリッド</translation>
    </message>
    <message>
        <source>Hierarchical</source>
        <translation>階層型</translation>
    </message>
    <message>
        <source>“%1” is not a method for this kind of scenario. %2</source>
        <translation>「%1」はこの種類のシナリオの積分法ではありません。%2</translation>
    </message>
    <message>
        <source>line %1 has a quotation mark that is stray, or never closed.</source>
        <translation>%1 行目に、余分な引用符か閉じていない引用符があります。</translation>
    </message>
    <message>
        <source>Solar system</source>
        <translation>太陽系</translation>
    </message>
    <message>
        <source>The Sun, the planets, the Moon and Pluto from JPL&apos;s DE421, with relativity and the Earth&apos;s bulge. Go to any date, then double-click the Earth to see which side has daylight.</source>
        <translation>JPL の DE421 による太陽、惑星、月、冥王星です。相対論と地球の赤道のふくらみも考慮しています。好きな日付へ移動して地球をダブルクリックすると、どちら側が昼かがわかります。</translation>
    </message>
    <message>
        <source>Planets and moons</source>
        <translation>惑星と衛星</translation>
    </message>
    <message>
        <source>Saturn</source>
        <translation>土星</translation>
    </message>
    <message>
        <source>Saturn, its rings and seven moons, close up. Look for the planet&apos;s shadow on the rings, and the rings&apos; shadow on the planet.</source>
        <translation>土星とその環、7 個の衛星を間近で見ます。環に落ちる土星の影と、土星に落ちる環の影を探してみましょう。</translation>
    </message>
    <message>
        <source>Mercury&apos;s precession</source>
        <translation>水星の近日点移動</translation>
    </message>
    <message>
        <source>Mercury alone with the Sun. Relativity turns its perihelion by 43 arcseconds a century; turn relativity off and the plot goes flat.</source>
        <translation>太陽と水星だけの系です。相対論の効果で近日点が 1 世紀に 43 秒角移動します。相対論をオフにするとグラフは平らになります。</translation>
    </message>
    <message>
        <source>Jupiter&apos;s Trojans</source>
        <translation>木星のトロヤ群</translation>
    </message>
    <message>
        <source>Seen from a frame that turns with Jupiter, asteroids trace tadpoles around the points 60 degrees ahead and behind.</source>
        <translation>木星とともに回転する座標系で見ると、小惑星は前後 60 度の点のまわりにオタマジャクシ形の軌道を描きます。</translation>
    </message>
    <message>
        <source>Gravity assist</source>
        <translation>スイングバイ</translation>
    </message>
    <message>
        <source>A probe passes behind Jupiter and leaves the solar system. Watch its eccentricity jump past 1, and find the pass in the event list.</source>
        <translation>探査機が木星の後方を通過し、太陽系を脱出します。離心率が一気に 1 を超える様子を観察し、イベント一覧でこの接近を探してみましょう。</translation>
    </message>
    <message>
        <source>Asteroid belt</source>
        <translation>小惑星帯</translation>
    </message>
    <message>
        <source>An even belt under Jupiter and Saturn. Within a few thousand years a Kirkwood gap opens in the histogram at 3.28 au, and a narrow one at 2.50.</source>
        <translation>木星と土星の重力を受ける一様な小惑星帯です。数千年のうちに、ヒストグラムの 3.28 au にカークウッドの空隙が開き、2.50 au にも細い空隙が現れます。</translation>
    </message>
    <message>
        <source>TRAPPIST-1</source>
        <translation>TRAPPIST-1</translation>
    </message>
    <message>
        <source>Seven Earth-sized planets in a chain of resonances (Agol et al. 2021). Their tugs on each other shift their transits by minutes.</source>
        <translation>共鳴の連鎖をなす 7 個の地球サイズの惑星です (Agol et al. 2021)。互いの引力で、トランジットの時刻が分単位でずれます。</translation>
    </message>
    <message>
        <source>Figure eight</source>
        <translation>8 の字解</translation>
    </message>
    <message>
        <source>Three equal masses chase each other along one stable curve (Chenciner and Montgomery 2000). A poor method frays it within a few laps.</source>
        <translation>質量の等しい 3 天体が、1 本の安定な曲線上で追いかけ合います (Chenciner and Montgomery 2000)。精度の低い積分法では数周で形が崩れます。</translation>
    </message>
    <message>
        <source>Pythagorean problem</source>
        <translation>ピタゴラス三体問題</translation>
    </message>
    <message>
        <source>Masses 3, 4 and 5 fall from the corners of a right triangle, and the lightest is thrown out near t = 60. Measure the trust horizon to see chaos set a limit.</source>
        <translation>質量 3、4、5 の天体が直角三角形の頂点から落下し、t = 60 付近で最も軽い天体が放り出されます。信頼期間を測定すると、カオスによる限界がわかります。</translation>
    </message>
    <message>
        <source>Arenstorf orbit</source>
        <translation>アレンストーフ軌道</translation>
    </message>
    <message>
        <source>A craft&apos;s closed loop between the Earth and the Moon, in their rotating frame. Only an adaptive method survives the close passes.</source>
        <translation>地球と月の間をめぐる宇宙船の周期軌道を、両者の回転座標系で見ます。接近を乗り切れるのは適応刻みの積分法だけです。</translation>
    </message>
    <message>
        <source>Pleiades problem</source>
        <translation>プレアデス問題</translation>
    </message>
    <message>
        <source>Seven stars with several near misses, from the Test Set for IVP Solvers. Compare fixed and adaptive steps up to t = 3.</source>
        <translation>何度もニアミスする 7 個の恒星で、Test Set for IVP Solvers の問題です。t = 3 まで固定刻みと適応刻みを比べてみましょう。</translation>
    </message>
    <message>
        <source>Colliding galaxies</source>
        <translation>衝突する銀河</translation>
    </message>
    <message>
        <source>Two discs of 10,000 stars each pass, raise tidal tails and merge. Gravity goes through the tree, whose measured error is in the status bar.</source>
        <translation>それぞれ 10,000 個の恒星からなる 2 つの円盤がすれ違い、潮汐の尾を引いて合体します。重力はツリー法で計算し、実測した誤差をステータスバーに表示します。</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>旗</translation>
    </message>
    <message>
        <source>A flag of 50 by 40 particles in a gusty wind. Drag it with the mouse, or drop the wind and watch it drape without crossing itself.</source>
        <translation>突風まじりの風になびく 50 × 40 粒子の旗です。マウスでドラッグしたり、風を止めて、自分自身をすり抜けずに垂れ下がる様子を見たりしてみましょう。</translation>
    </message>
    <message>
        <source>Flag in a storm</source>
        <translation>嵐の中の旗</translation>
    </message>
    <message>
        <source>The wind is more than the links can bear. Colour the cloth by force to see where the next tear will start.</source>
        <translation>リンクが耐えられないほどの強風です。布を力で色分けすると、次にどこから裂けるかがわかります。</translation>
    </message>
    <message>
        <source>Sheet on a sphere</source>
        <translation>球にかかる布</translation>
    </message>
    <message>
        <source>A loose sheet falls on a ball, and folds. Lower the friction and it slides to the floor.</source>
        <translation>固定されていない布が球の上に落ち、ひだを作ります。摩擦を小さくすると床へ滑り落ちます。</translation>
    </message>
    <message>
        <source>Hanging chain</source>
        <translation>垂れ下がる鎖</translation>
    </message>
    <message>
        <source>A chain of soft springs, let go from level. It swings, and settles with each link stretched by the weight below it.</source>
        <translation>柔らかいばねの鎖を水平の状態から放します。鎖は揺れたのち、各リンクがその下の重さで伸びた状態で静止します。</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>ステージ</translation>
    </message>
    <message>
        <source>The flag on the stage. The rings follow its kinetic energy, or a piece of music that you open.</source>
        <translation>ステージ上の旗です。リングは旗の運動エネルギーや、開いた音楽に反応します。</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>立体</translation>
    </message>
    <message>
        <source>The built-in solids, in orbit. Select one and turn it with the arrow keys; try normals, wireframe and voxels in the View menu.</source>
        <translation>内蔵の立体が軌道を回ります。1 つ選んで矢印キーで回転させたり、「表示」メニューで法線、ワイヤーフレーム、ボクセルを試したりしてみましょう。</translation>
    </message>
    <message>
        <source>there is no such file or example. %1</source>
        <translation>該当するファイルやサンプルはありません。%1</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>太陽</translation>
    </message>
    <message>
        <source>Mercury</source>
        <translation>水星</translation>
    </message>
    <message>
        <source>Venus</source>
        <translation>金星</translation>
    </message>
    <message>
        <source>Earth</source>
        <translation>地球</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>月</translation>
    </message>
    <message>
        <source>Mars</source>
        <translation>火星</translation>
    </message>
    <message>
        <source>Jupiter</source>
        <translation>木星</translation>
    </message>
    <message>
        <source>Uranus</source>
        <translation>天王星</translation>
    </message>
    <message>
        <source>Neptune</source>
        <translation>海王星</translation>
    </message>
    <message>
        <source>Pluto</source>
        <translation>冥王星</translation>
    </message>
    <message>
        <source>Phobos</source>
        <translation>フォボス</translation>
    </message>
    <message>
        <source>Deimos</source>
        <translation>ダイモス</translation>
    </message>
    <message>
        <source>Io</source>
        <translation>イオ</translation>
    </message>
    <message>
        <source>Europa</source>
        <translation>エウロパ</translation>
    </message>
    <message>
        <source>Ganymede</source>
        <translation>ガニメデ</translation>
    </message>
    <message>
        <source>Callisto</source>
        <translation>カリスト</translation>
    </message>
    <message>
        <source>Mimas</source>
        <translation>ミマス</translation>
    </message>
    <message>
        <source>Enceladus</source>
        <translation>エンケラドゥス</translation>
    </message>
    <message>
        <source>Tethys</source>
        <translation>テティス</translation>
    </message>
    <message>
        <source>Dione</source>
        <translation>ディオネ</translation>
    </message>
    <message>
        <source>Rhea</source>
        <translation>レア</translation>
    </message>
    <message>
        <source>Titan</source>
        <translation>タイタン</translation>
    </message>
    <message>
        <source>Iapetus</source>
        <translation>イアペトゥス</translation>
    </message>
    <message>
        <source>Miranda</source>
        <translation>ミランダ</translation>
    </message>
    <message>
        <source>Ariel</source>
        <translation>アリエル</translation>
    </message>
    <message>
        <source>Umbriel</source>
        <translation>ウンブリエル</translation>
    </message>
    <message>
        <source>Titania</source>
        <translation>チタニア</translation>
    </message>
    <message>
        <source>Oberon</source>
        <translation>オベロン</translation>
    </message>
    <message>
        <source>Triton</source>
        <translation>トリトン</translation>
    </message>
    <message>
        <source>Charon</source>
        <translation>カロン</translation>
    </message>
    <message>
        <source>Probe</source>
        <translation>探査機</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>読み込めません: %1</translation>
    </message>
    <message>
        <source>is larger than the limit of %1 MB.</source>
        <translation>上限の %1 MB を超えています。</translation>
    </message>
    <message>
        <source>line %1 is not UTF-8 text. Save the file as UTF-8; a spreadsheet calls that “CSV UTF-8”.</source>
        <translation>%1 行目が UTF-8 のテキストではありません。UTF-8 (表計算ソフトでは「CSV UTF-8」) で保存してください。</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2</source>
        <translation>%1 に書き込めません: %2</translation>
    </message>
    <message>
        <source>must be a number, or a text such as &quot;1.5 au&quot;.</source>
        <translation>数値か、&quot;1.5 au&quot; のような文字列にしてください。</translation>
    </message>
    <message>
        <source>must be an object, in braces.</source>
        <translation>波かっこで囲んだオブジェクトにしてください。</translation>
    </message>
    <message>
        <source>must be a list, in square brackets.</source>
        <translation>角かっこで囲んだリストにしてください。</translation>
    </message>
    <message>
        <source>must be a text, in quotes.</source>
        <translation>引用符で囲んだ文字列にしてください。</translation>
    </message>
    <message>
        <source>must be true or false.</source>
        <translation>true か false にしてください。</translation>
    </message>
    <message>
        <source>a vector needs three components, as in [1, 0, 0].</source>
        <translation>ベクトルには [1, 0, 0] のように 3 つの成分が必要です。</translation>
    </message>
    <message>
        <source>a scenario needs “bodies” or “cloth”.</source>
        <translation>シナリオには「bodies」か「cloth」が必要です。</translation>
    </message>
    <message>
        <source>this is not a scenario: it needs &quot;format&quot;: &quot;orrery-scenario&quot;. To read a table, use import.</source>
        <translation>これはシナリオではありません。&quot;format&quot;: &quot;orrery-scenario&quot; が必要です。表を読み込むにはインポート (import) を使ってください。</translation>
    </message>
    <message>
        <source>the file has format version %1, and this Orrery reads up to version %2. Open it with a newer Orrery.</source>
        <translation>このファイルの形式はバージョン %1 ですが、この Orrery が読めるのはバージョン %2 までです。新しい Orrery で開いてください。</translation>
    </message>
    <message>
        <source>a scenario needs &quot;version&quot;: %1.</source>
        <translation>シナリオには &quot;version&quot;: %1 が必要です。</translation>
    </message>
    <message>
        <source>must be &quot;nbody&quot;, or an object with length, time and mass.</source>
        <translation>&quot;nbody&quot; か、length、time、mass を持つオブジェクトにしてください。</translation>
    </message>
    <message>
        <source>give “mass” or “gm”, not both.</source>
        <translation>「mass」と「gm」は、どちらか一方だけを指定してください。</translation>
    </message>
    <message>
        <source>give an “orbit”, or a “position” and “velocity”, not both.</source>
        <translation>「orbit」か、「position」と「velocity」の組の、どちらか一方だけを指定してください。</translation>
    </message>
    <message>
        <source>an “orbit” needs a “parent”.</source>
        <translation>「orbit」には「parent」が必要です。</translation>
    </message>
    <message>
        <source>body number %1</source>
        <translation>%1 番目の天体</translation>
    </message>
    <message>
        <source>body “%1”</source>
        <translation>天体「%1」</translation>
    </message>
    <message>
        <source>lists a particle or link that the cloth does not have.</source>
        <translation>布に存在しない粒子かリンクが含まれています。</translation>
    </message>
    <message>
        <source>the saved run is damaged at “%1”. Delete the key “resume” to carry on from the listed state.</source>
        <translation>保存された実行状態の「%1」が壊れています。キー「resume」を削除すると、記載された状態から続行できます。</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列数</translation>
    </message>
    <message>
        <source>Particles across. One column makes a strand.</source>
        <translation>横方向の粒子数。1 列ならひもになります。</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Particles down.</source>
        <translation>縦方向の粒子数。</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>幅</translation>
    </message>
    <message>
        <source>The size of the cloth at rest.</source>
        <translation>伸び縮みしていないときの布の大きさ。</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高さ</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>固定</translation>
    </message>
    <message>
        <source>Which particles are held.</source>
        <translation>固定する粒子。</translation>
    </message>
    <message>
        <source>Left edge</source>
        <translation>左端</translation>
    </message>
    <message>
        <source>Top edge</source>
        <translation>上端</translation>
    </message>
    <message>
        <source>Top corners</source>
        <translation>上の両隅</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Starts</source>
        <translation>初期姿勢</translation>
    </message>
    <message>
        <source>Whether the cloth starts upright or lying flat.</source>
        <translation>布を立てた状態と寝かせた状態のどちらで始めるか。</translation>
    </message>
    <message>
        <source>Upright</source>
        <translation>直立</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>フラット</translation>
    </message>
    <message>
        <source>Links broken at the start</source>
        <translation>初期の切断リンク数</translation>
    </message>
    <message>
        <source>They are chosen at random, by the seed.</source>
        <translation>シードに従ってランダムに選ばれます。</translation>
    </message>
    <message>
        <source>Ripple</source>
        <translation>波打ち</translation>
    </message>
    <message>
        <source>How far from flat the cloth starts.</source>
        <translation>開始時の布の、平面からのずれの大きさ。</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>シード</translation>
    </message>
    <message>
        <source>Another number gives another random pattern.</source>
        <translation>数を変えると、別のランダムなパターンになります。</translation>
    </message>
    <message>
        <source>Of the whole cloth, shared equally.</source>
        <translation>布全体の質量。均等に配分されます。</translation>
    </message>
    <message>
        <source>Stiffness k</source>
        <translation>ばね定数 k</translation>
    </message>
    <message>
        <source>Of each structural link.</source>
        <translation>構造リンク 1 本あたりの値。</translation>
    </message>
    <message>
        <source>Viscosity</source>
        <translation>粘性</translation>
    </message>
    <message>
        <source>Shear α</source>
        <translation>せん断 α</translation>
    </message>
    <message>
        <source>Scales stiffness and viscosity for the diagonal links.</source>
        <translation>対角線のリンクのばね定数と粘性に掛ける倍率。</translation>
    </message>
    <message>
        <source>Bend β</source>
        <translation>曲げ β</translation>
    </message>
    <message>
        <source>Scales stiffness and viscosity for the links that skip a particle.</source>
        <translation>粒子を 1 つ飛ばすリンクのばね定数と粘性に掛ける倍率。</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>重力</translation>
    </message>
    <message>
        <source>The acceleration of free fall.</source>
        <translation>自由落下の加速度。</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>風</translation>
    </message>
    <message>
        <source>The mean velocity of the air.</source>
        <translation>空気の平均速度。</translation>
    </message>
    <message>
        <source>Gusts</source>
        <translation>突風</translation>
    </message>
    <message>
        <source>How much the wind varies, as a share of its speed.</source>
        <translation>風の変動の大きさ (風速に対する割合)。</translation>
    </message>
    <message>
        <source>Air density</source>
        <translation>空気の密度</translation>
    </message>
    <message>
        <source>0 removes wind and drag.</source>
        <translation>0 にすると風と空気抵抗がなくなります。</translation>
    </message>
    <message>
        <source>Tear force</source>
        <translation>破断張力</translation>
    </message>
    <message>
        <source>A link breaks for good above this tension. 0 never tears.</source>
        <translation>張力がこの値を超えるとリンクが切れ、元に戻りません。0 なら切れません。</translation>
    </message>
    <message>
        <source>Self-collision</source>
        <translation>自己衝突</translation>
    </message>
    <message>
        <source>Keeps the cloth from passing through itself.</source>
        <translation>布が自分自身をすり抜けないようにします。</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>摩擦</translation>
    </message>
    <message>
        <source>The Coulomb coefficient of every contact.</source>
        <translation>すべての接触に使うクーロン摩擦係数。</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>床</translation>
    </message>
    <message>
        <source>A level floor that the cloth can land on.</source>
        <translation>布を受け止める水平な床。</translation>
    </message>
    <message>
        <source>Floor height</source>
        <translation>床の高さ</translation>
    </message>
    <message>
        <source>The z of the floor.</source>
        <translation>床の z 座標。</translation>
    </message>
    <message>
        <source>Pole radius</source>
        <translation>ポールの半径</translation>
    </message>
    <message>
        <source>A solid pole along the left edge. At 0 the cloth passes it freely.</source>
        <translation>左端に沿って立つ硬いポール。0 なら布はすり抜けます。</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>画像</translation>
    </message>
    <message>
        <source>A picture to print on the cloth.</source>
        <translation>布に印刷する画像。</translation>
    </message>
    <message>
        <source>in “%1” either number could be the month. Write the date as year-month-day.</source>
        <translation>「%1」はどちらの数が月か判別できません。年-月-日の順で書いてください。</translation>
    </message>
    <message>
        <source>the date %1-%2-%3 does not exist.</source>
        <translation>%1-%2-%3 という日付は存在しません。</translation>
    </message>
    <message>
        <source>“%1” has no valid time of day.</source>
        <translation>「%1」の時刻が正しくありません。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>キャンセルしました。</translation>
    </message>
    <message>
        <source>the mark in “%1” could set off decimals or thousands. Add a zero for decimals, or leave the mark out for thousands.</source>
        <translation>「%1」の記号が小数点か桁区切りか判別できません。小数なら末尾に 0 を足し、桁区切りなら記号を省いてください。</translation>
    </message>
    <message>
        <source>The scenario&apos;s title.</source>
        <translation>シナリオの題名。</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>説明</translation>
    </message>
    <message>
        <source>What to look for.</source>
        <translation>観察のポイント。</translation>
    </message>
    <message>
        <source>The date (TDB) of time 0. With it, the frame is the J2000 ecliptic.</source>
        <translation>時刻 0 の日付 (TDB)。設定すると、座標系は J2000 の黄道座標系になります。</translation>
    </message>
    <message>
        <source>Start time</source>
        <translation>開始時刻</translation>
    </message>
    <message>
        <source>The time since the epoch at which the listed state holds.</source>
        <translation>記載された状態の時刻 (元期からの経過時間)。</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>積分法</translation>
    </message>
    <message>
        <source>How the motion is integrated.</source>
        <translation>運動を積分する方法。</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>コマ送り</translation>
    </message>
    <message>
        <source>The time step. 0 chooses it from the scenario.</source>
        <translation>1 ステップの時間。0 ならシナリオから自動で決めます。</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>許容誤差</translation>
    </message>
    <message>
        <source>The accuracy of an adaptive method. 0 takes the method&apos;s own.</source>
        <translation>適応刻みの積分法の精度。0 なら積分法の既定値を使います。</translation>
    </message>
    <message>
        <source>Sum every pair exactly, or group distant bodies in a tree.</source>
        <translation>すべての組を厳密に足し合わせるか、遠くの天体をツリーにまとめるか。</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>Direct</source>
        <translation>直接法</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>ツリー法</translation>
    </message>
    <message>
        <source>Opening angle</source>
        <translation>見込み角</translation>
    </message>
    <message>
        <source>The tree&apos;s accuracy: smaller is more accurate, and slower.</source>
        <translation>ツリー法の精度。小さいほど正確ですが、遅くなります。</translation>
    </message>
    <message>
        <source>Softening</source>
        <translation>ソフトニング</translation>
    </message>
    <message>
        <source>The Plummer length that caps the pull of close bodies.</source>
        <translation>接近した天体間の引力を抑えるプラマー長。</translation>
    </message>
    <message>
        <source>Relativity</source>
        <translation>相対論</translation>
    </message>
    <message>
        <source>Adds the first post-Newtonian terms.</source>
        <translation>1 次のポストニュートン項を加えます。</translation>
    </message>
    <message>
        <source>Collisions</source>
        <translation>衝突</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>合体</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>跳ね返り</translation>
    </message>
    <message>
        <source>Restitution</source>
        <translation>反発係数</translation>
    </message>
    <message>
        <source>The share of the closing speed that a bounce gives back.</source>
        <translation>近づく速さに対する、跳ね返る速さの割合。</translation>
    </message>
    <message>
        <source>Close approach</source>
        <translation>接近</translation>
    </message>
    <message>
        <source>Lists bodies that pass within this distance. 0 lists none.</source>
        <translation>この距離以内を通過した天体を記録します。0 なら記録しません。</translation>
    </message>
    <message>
        <source>Escape</source>
        <translation>脱出</translation>
    </message>
    <message>
        <source>Lists unbound bodies that pass this distance from the barycentre. 0 lists none.</source>
        <translation>重心からこの距離を越えた、束縛されていない天体を記録します。0 なら記録しません。</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>期間</translation>
    </message>
    <message>
        <source>How long a comparison runs. 0 chooses it from the scenario.</source>
        <translation>比較を実行する期間。0 ならシナリオから自動で決めます。</translation>
    </message>
    <message>
        <source>Trust limit</source>
        <translation>位置誤差の上限</translation>
    </message>
    <message>
        <source>The position error that ends the trust horizon. 0 takes a thousandth of the system&apos;s size.</source>
        <translation>信頼期間の終わりとみなす位置誤差。0 なら系の大きさの 1000 分の 1 です。</translation>
    </message>
    <message>
        <source>Spin period</source>
        <translation>自転周期</translation>
    </message>
    <message>
        <source>One turn against the stars; negative turns backward.</source>
        <translation>恒星に対して 1 回転する時間。負の値は逆回転です。</translation>
    </message>
    <message>
        <source>Meridian</source>
        <translation>本初子午線</translation>
    </message>
    <message>
        <source>How far the body has turned at time 0.</source>
        <translation>時刻 0 での天体の自転角。</translation>
    </message>
    <message>
        <source>Tidally locked</source>
        <translation>同期自転</translation>
    </message>
    <message>
        <source>Keeps one face toward the parent.</source>
        <translation>常に同じ面を母天体に向けます。</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>表面</translation>
    </message>
    <message>
        <source>How the body is painted. A star lights the others.</source>
        <translation>天体の描き方。恒星はほかの天体を照らします。</translation>
    </message>
    <message>
        <source>Rocky</source>
        <translation>岩石</translation>
    </message>
    <message>
        <source>Icy</source>
        <translation>氷</translation>
    </message>
    <message>
        <source>Gas giant</source>
        <translation>巨大ガス惑星</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>色</translation>
    </message>
    <message>
        <source>The colour of the body, its trail and its label.</source>
        <translation>天体とその軌跡、ラベルの色。</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>表面マップ</translation>
    </message>
    <message>
        <source>An image of the surface, by longitude and latitude.</source>
        <translation>経度と緯度で表した表面の画像。</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>cube, tetrahedron, octahedron, icosahedron, torus, or an OBJ, STL, PLY or glTF file.</source>
        <translation>cube、tetrahedron、octahedron、icosahedron、torus、または OBJ、STL、PLY、glTF のファイル。</translation>
    </message>
    <message>
        <source>Flattening</source>
        <translation>扁平率</translation>
    </message>
    <message>
        <source>How much shorter the polar radius is drawn.</source>
        <translation>極半径をどれだけ短く描くか。</translation>
    </message>
    <message>
        <source>Rings from</source>
        <translation>環の内半径</translation>
    </message>
    <message>
        <source>The inner radius of the rings.</source>
        <translation>環の内側の半径。</translation>
    </message>
    <message>
        <source>Rings to</source>
        <translation>環の外半径</translation>
    </message>
    <message>
        <source>The outer radius of the rings. 0 draws none.</source>
        <translation>環の外側の半径。0 なら環を描きません。</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>出典</translation>
    </message>
    <message>
        <source>Where the figures came from.</source>
        <translation>数値の出どころ。</translation>
    </message>
    <message>
        <source>Approximate</source>
        <translation>概略位置</translation>
    </message>
    <message>
        <source>The body&apos;s place on its orbit is not known.</source>
        <translation>軌道上での天体の位置は不明です。</translation>
    </message>
    <message>
        <source>A name that no other body has.</source>
        <translation>ほかの天体と重複しない名前。</translation>
    </message>
    <message>
        <source>The body that this one orbits.</source>
        <translation>この天体の公転の中心となる天体。</translation>
    </message>
    <message>
        <source>0 makes a test particle, which feels gravity and exerts none.</source>
        <translation>0 にすると、重力を受けるだけで及ぼさないテスト粒子になります。</translation>
    </message>
    <message>
        <source>For drawing, collisions and J2.</source>
        <translation>描画、衝突、J2 に使います。</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>In the scenario&apos;s inertial frame.</source>
        <translation>シナリオの慣性系での値。</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>J2</source>
        <translation>J2</translation>
    </message>
    <message>
        <source>The oblateness of the gravity field, about the pole.</source>
        <translation>極軸まわりの重力場の扁平の度合い。</translation>
    </message>
    <message>
        <source>Pole</source>
        <translation>極</translation>
    </message>
    <message>
        <source>The direction of the north pole.</source>
        <translation>北極の方向。</translation>
    </message>
    <message>
        <source>G times the mass.</source>
        <translation>G と質量の積。</translation>
    </message>
    <message>
        <source>does not apply to this kind of scenario.</source>
        <translation>この種類のシナリオには適用されません。</translation>
    </message>
    <message>
        <source>%1 is not a whole number.</source>
        <translation>%1 は整数ではありません。</translation>
    </message>
    <message>
        <source>must be at most %1, not %2.</source>
        <translation>%1 以下の値が必要です (指定値: %2)。</translation>
    </message>
    <message>
        <source>“%1” is not one of the choices. %2</source>
        <translation>「%1」は選択肢にありません。%2</translation>
    </message>
    <message>
        <source>“%1” is neither true nor false.</source>
        <translation>「%1」は true でも false でもありません。</translation>
    </message>
    <message>
        <source>“%1” is not a known key. %2</source>
        <translation>「%1」は不明なキーです。%2</translation>
    </message>
    <message>
        <source>a direction cannot be zero.</source>
        <translation>方向をゼロベクトルにはできません。</translation>
    </message>
    <message>
        <source>“%1” is not a colour. Write one like #3d8bff.</source>
        <translation>「%1」は色ではありません。#3d8bff のように書いてください。</translation>
    </message>
    <message>
        <source>body number %1 has no name.</source>
        <translation>%1 番目の天体に名前がありません。</translation>
    </message>
    <message>
        <source>“%1” is its own ancestor: its parents form a loop.</source>
        <translation>「%1」の母天体をたどると自分自身に戻り、循環しています。</translation>
    </message>
    <message>
        <source>the parents of “%1” form a loop, or a chain of more than %2.</source>
        <translation>「%1」の母天体が循環しているか、%2 段を超えて連なっています。</translation>
    </message>
    <message>
        <source>“%1” and “%2” are at the same place, where their pull is infinite. Move one, or set a softening length.</source>
        <translation>「%1」と「%2」が同じ位置にあり、引力が無限大になります。一方を動かすか、ソフトニング長を設定してください。</translation>
    </message>
    <message>
        <source>“%1” is a date, but the scenario has no epoch. Give a time since its start.</source>
        <translation>「%1」は日付ですが、シナリオに元期がありません。開始からの時間を指定してください。</translation>
    </message>
    <message>
        <source>Did you mean “%1”?</source>
        <translation>「%1」のことですか?</translation>
    </message>
    <message>
        <source>Choose from: %1.</source>
        <translation>選択肢: %1。</translation>
    </message>
    <message>
        <source>“%1” is not a known unit. Choose from: %2.</source>
        <translation>「%1」は不明な単位です。選択肢: %2。</translation>
    </message>
    <message>
        <source>this is a plain number, so the unit “%1” does not fit.</source>
        <translation>これは無次元の数なので、単位「%1」は使えません。</translation>
    </message>
    <message>
        <source>“%1” is the wrong kind of unit; use one like %2.</source>
        <translation>「%1」は単位の種類が違います。%2 などを使ってください。</translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation>「%1」は数値ではありません。</translation>
    </message>
    <message>
        <source>this scenario has no dimensions (G = 1), so write “%1” as a plain number.</source>
        <translation>このシナリオは無次元 (G = 1) なので、「%1」は単位なしの数値で書いてください。</translation>
    </message>
    <message>
        <source>Playback speed</source>
        <translation>再生速度</translation>
    </message>
    <message>
        <source>Simulated time per second. 0 chooses it from the scenario.</source>
        <translation>1 秒あたりに進むシミュレーション時間。0 ならシナリオから自動で決めます。</translation>
    </message>
    <message>
        <source>Camera distance</source>
        <translation>カメラの距離</translation>
    </message>
    <message>
        <source>From the camera to its target. 0 fits everything.</source>
        <translation>カメラから注視点までの距離。0 なら全体を表示します。</translation>
    </message>
    <message>
        <source>Camera azimuth</source>
        <translation>カメラの方位角</translation>
    </message>
    <message>
        <source>The direction around the z axis, from x.</source>
        <translation>x 軸から測った、z 軸まわりの向き。</translation>
    </message>
    <message>
        <source>Camera elevation</source>
        <translation>カメラの仰角</translation>
    </message>
    <message>
        <source>The angle above the xy plane.</source>
        <translation>xy 平面からの角度。</translation>
    </message>
    <message>
        <source>Camera target</source>
        <translation>カメラの注視点</translation>
    </message>
    <message>
        <source>The point looked at, from the followed body or the frame&apos;s origin.</source>
        <translation>注視する点。追跡中の天体または座標系の原点が基準です。</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>追跡</translation>
    </message>
    <message>
        <source>The body that the camera stays with.</source>
        <translation>カメラが追いかける天体。</translation>
    </message>
    <message>
        <source>Selected</source>
        <translation>選択天体</translation>
    </message>
    <message>
        <source>The body that is selected on opening.</source>
        <translation>開いたときに選択される天体。</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>グラフ</translation>
    </message>
    <message>
        <source>The plot that is shown on opening.</source>
        <translation>開いたときに表示されるグラフ。</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>座標系</translation>
    </message>
    <message>
        <source>What stands still in the view.</source>
        <translation>ビューの中で何を静止させるか。</translation>
    </message>
    <message>
        <source>Inertial</source>
        <translation>慣性系</translation>
    </message>
    <message>
        <source>Barycentre</source>
        <translation>重心系</translation>
    </message>
    <message>
        <source>Centred on a body</source>
        <translation>天体中心</translation>
    </message>
    <message>
        <source>Rotating with a pair</source>
        <translation>2 天体の回転系</translation>
    </message>
    <message>
        <source>Frame body</source>
        <translation>基準天体</translation>
    </message>
    <message>
        <source>The centre of the frame, or the first of its pair.</source>
        <translation>座標系の中心、または 2 天体のうちの 1 つ目。</translation>
    </message>
    <message>
        <source>Frame partner</source>
        <translation>相手の天体</translation>
    </message>
    <message>
        <source>The second of the rotating pair.</source>
        <translation>回転する 2 天体のうちの 2 つ目。</translation>
    </message>
    <message>
        <source>Top-down 2D view</source>
        <translation>真上からの 2D 表示</translation>
    </message>
    <message>
        <source>Looks down the z axis, without perspective.</source>
        <translation>z 軸に沿って、遠近感なしで見下ろします。</translation>
    </message>
    <message>
        <source>Stereo</source>
        <translation>立体視</translation>
    </message>
    <message>
        <source>Draws a picture for each eye.</source>
        <translation>左右の目それぞれの画像を描きます。</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>左右に並べる</translation>
    </message>
    <message>
        <source>Red and cyan</source>
        <translation>赤とシアン</translation>
    </message>
    <message>
        <source>Enlarge bodies</source>
        <translation>天体を拡大</translation>
    </message>
    <message>
        <source>Draws small bodies larger than they are. The physics is unchanged.</source>
        <translation>小さな天体を実際より大きく描きます。物理計算は変わりません。</translation>
    </message>
    <message>
        <source>Compress distances</source>
        <translation>距離を圧縮</translation>
    </message>
    <message>
        <source>Draws far orbits closer and moons farther out. The physics is unchanged.</source>
        <translation>遠い軌道を近くに、衛星を外側に描きます。物理計算は変わりません。</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Which bodies are named, and can be picked.</source>
        <translation>名前を表示し、選択できるようにする天体。</translation>
    </message>
    <message>
        <source>Planets</source>
        <translation>惑星</translation>
    </message>
    <message>
        <source>Moons</source>
        <translation>衛星</translation>
    </message>
    <message>
        <source>Trails</source>
        <translation>軌跡</translation>
    </message>
    <message>
        <source>Draws where each body has been.</source>
        <translation>各天体が通った跡を描きます。</translation>
    </message>
    <message>
        <source>Trail length</source>
        <translation>軌跡の長さ</translation>
    </message>
    <message>
        <source>In turns of the path.</source>
        <translation>周回数で指定します。</translation>
    </message>
    <message>
        <source>Osculating orbits</source>
        <translation>接触軌道</translation>
    </message>
    <message>
        <source>Draws the conic that each body is on now.</source>
        <translation>各天体が現在たどっている円錐曲線を描きます。</translation>
    </message>
    <message>
        <source>Velocity arrows</source>
        <translation>速度の矢印</translation>
    </message>
    <message>
        <source>Draws each body&apos;s velocity about its parent.</source>
        <translation>母天体に対する各天体の速度を描きます。</translation>
    </message>
    <message>
        <source>Force arrows</source>
        <translation>力の矢印</translation>
    </message>
    <message>
        <source>Draws the pull on each body.</source>
        <translation>各天体が受ける引力を描きます。</translation>
    </message>
    <message>
        <source>Star background</source>
        <translation>背景の星空</translation>
    </message>
    <message>
        <source>Mesh shading</source>
        <translation>メッシュの陰影</translation>
    </message>
    <message>
        <source>How polygon shapes are drawn.</source>
        <translation>ポリゴン形状の描き方。</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>スムーズ</translation>
    </message>
    <message>
        <source>Wireframe</source>
        <translation>ワイヤーフレーム</translation>
    </message>
    <message>
        <source>Face normals</source>
        <translation>面の法線</translation>
    </message>
    <message>
        <source>Draws a line out of each face.</source>
        <translation>各面から外向きの線を描きます。</translation>
    </message>
    <message>
        <source>Cull back faces</source>
        <translation>裏面カリング</translation>
    </message>
    <message>
        <source>Leaves out the faces that point away.</source>
        <translation>向こう側を向いた面を描きません。</translation>
    </message>
    <message>
        <source>Voxels</source>
        <translation>ボクセル</translation>
    </message>
    <message>
        <source>Fills closed meshes with this many cubes along their longest side. 0 is off.</source>
        <translation>閉じたメッシュを、最も長い辺にこの個数が並ぶ立方体で埋めます。0 ならオフです。</translation>
    </message>
    <message>
        <source>Lamp azimuth</source>
        <translation>ランプの方位角</translation>
    </message>
    <message>
        <source>The lamp lights a scenario that has no star.</source>
        <translation>ランプは恒星のないシナリオを照らします。</translation>
    </message>
    <message>
        <source>Lamp elevation</source>
        <translation>ランプの仰角</translation>
    </message>
    <message>
        <source>Cloth colour</source>
        <translation>布の色</translation>
    </message>
    <message>
        <source>What the colours on the cloth show.</source>
        <translation>布の色で何を表すか。</translation>
    </message>
    <message>
        <source>Design</source>
        <translation>絵柄</translation>
    </message>
    <message>
        <source>Strain</source>
        <translation>ひずみ</translation>
    </message>
    <message>
        <source>Cloth surface</source>
        <translation>布の面</translation>
    </message>
    <message>
        <source>Draws the cloth&apos;s triangles.</source>
        <translation>布の三角形を描きます。</translation>
    </message>
    <message>
        <source>Structural links</source>
        <translation>構造リンク</translation>
    </message>
    <message>
        <source>Draws this family of links.</source>
        <translation>この種類のリンクを描きます。</translation>
    </message>
    <message>
        <source>Shear links</source>
        <translation>せん断リンク</translation>
    </message>
    <message>
        <source>Bend links</source>
        <translation>曲げリンク</translation>
    </message>
    <message>
        <source>Stand on the stage</source>
        <translation>ステージに載せる</translation>
    </message>
    <message>
        <source>Shows the scenario on a glowing floor.</source>
        <translation>光る床の上にシナリオを表示します。</translation>
    </message>
    <message>
        <source>Cell size</source>
        <translation>セルの大きさ</translation>
    </message>
    <message>
        <source>The width of a hexagon, as a share of the scene&apos;s size.</source>
        <translation>六角形の幅 (シーンの大きさに対する割合)。</translation>
    </message>
    <message>
        <source>Ring speed</source>
        <translation>リングの速さ</translation>
    </message>
    <message>
        <source>How fast the rings spread.</source>
        <translation>リングが広がる速さ。</translation>
    </message>
    <message>
        <source>Arc speed</source>
        <translation>円弧の速さ</translation>
    </message>
    <message>
        <source>How fast the arcs turn.</source>
        <translation>円弧が回る速さ。</translation>
    </message>
    <message>
        <source>Line colour</source>
        <translation>線の色</translation>
    </message>
    <message>
        <source>The glow when the signal is low.</source>
        <translation>信号が弱いときの光の色。</translation>
    </message>
    <message>
        <source>Peak colour</source>
        <translation>ピークの色</translation>
    </message>
    <message>
        <source>The glow when the signal is high.</source>
        <translation>信号が強いときの光の色。</translation>
    </message>
    <message>
        <source>Bloom</source>
        <translation>ブルーム</translation>
    </message>
    <message>
        <source>The strength of the halo around bright lines.</source>
        <translation>明るい線のまわりの光のにじみの強さ。</translation>
    </message>
    <message>
        <source>Reflection</source>
        <translation>反射</translation>
    </message>
    <message>
        <source>How much the floor mirrors the scene.</source>
        <translation>床にシーンが映り込む度合い。</translation>
    </message>
    <message>
        <source>Raise the honeycomb</source>
        <translation>ハニカムを隆起</translation>
    </message>
    <message>
        <source>Lifts the hexagons into columns.</source>
        <translation>六角形を柱状に持ち上げます。</translation>
    </message>
    <message>
        <source>Signal</source>
        <translation>信号</translation>
    </message>
    <message>
        <source>What the rings follow.</source>
        <translation>リングが何に反応するか。</translation>
    </message>
    <message>
        <source>Kinetic energy</source>
        <translation>運動エネルギー</translation>
    </message>
    <message>
        <source>Potential energy</source>
        <translation>位置エネルギー</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>音楽</translation>
    </message>
    <message>
        <source>The sound file whose spectrum the rings follow.</source>
        <translation>リングがそのスペクトルに反応する音声ファイル。</translation>
    </message>
    <message>
        <source>give an orbit “a” or “q”, not both.</source>
        <translation>軌道には「a」と「q」のどちらか一方だけを指定してください。</translation>
    </message>
    <message>
        <source>a parabola (e = 1) has no “a”; give its periapsis distance “q”.</source>
        <translation>放物線 (e = 1) には「a」がありません。近点距離「q」を指定してください。</translation>
    </message>
    <message>
        <source>a negative “a” needs an eccentricity above 1.</source>
        <translation>「a」が負の場合、離心率は 1 より大きくしてください。</translation>
    </message>
    <message>
        <source>an orbit needs a size: “a” or “q”, above 0.</source>
        <translation>軌道には大きさが必要です。0 より大きい「a」か「q」を指定してください。</translation>
    </message>
    <message>
        <source>an orbit needs a parent with mass.</source>
        <translation>軌道には質量のある母天体が必要です。</translation>
    </message>
    <message>
        <source>give an orbit “M” or “f”, not both.</source>
        <translation>軌道には「M」と「f」のどちらか一方だけを指定してください。</translation>
    </message>
    <message>
        <source>with e = %1 the true anomaly must lie within %2 degrees of periapsis.</source>
        <translation>e = %1 の場合、真近点角は近点から %2 度以内にしてください。</translation>
    </message>
    <message>
        <source>this orbit&apos;s figures are out of range.</source>
        <translation>この軌道の数値は範囲外です。</translation>
    </message>
    <message>
        <source>Half the long axis; negative for a hyperbola.</source>
        <translation>長軸の半分の長さ。双曲線では負になります。</translation>
    </message>
    <message>
        <source>The least distance from the parent.</source>
        <translation>母天体に最も近づくときの距離。</translation>
    </message>
    <message>
        <source>0 is a circle, 1 a parabola, and more a hyperbola.</source>
        <translation>0 は円、1 は放物線、それより大きいと双曲線です。</translation>
    </message>
    <message>
        <source>To the xy plane; above 90 degrees the orbit is retrograde.</source>
        <translation>xy 平面に対する傾き。90 度を超えると逆行軌道です。</translation>
    </message>
    <message>
        <source>The longitude at which the orbit rises through the xy plane.</source>
        <translation>軌道が xy 平面を下から上へ横切る点の経度。</translation>
    </message>
    <message>
        <source>The angle from the node to the periapsis.</source>
        <translation>昇交点から近点までの角度。</translation>
    </message>
    <message>
        <source>The time since periapsis, as an angle.</source>
        <translation>近点通過からの時間を角度で表したもの。</translation>
    </message>
    <message>
        <source>The angle from the periapsis to the body.</source>
        <translation>近点から天体までの角度。</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>How the bodies are arranged.</source>
        <translation>天体の並べ方。</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>環</translation>
    </message>
    <message>
        <source>Belt</source>
        <translation>帯</translation>
    </message>
    <message>
        <source>Plummer cluster</source>
        <translation>プラマー星団</translation>
    </message>
    <message>
        <source>Disc galaxy</source>
        <translation>円盤銀河</translation>
    </message>
    <message>
        <source>Each body gets this name and a number.</source>
        <translation>各天体には、この名前と番号が付きます。</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>個数</translation>
    </message>
    <message>
        <source>How many bodies to add.</source>
        <translation>追加する天体の数。</translation>
    </message>
    <message>
        <source>The body at the centre. A ring or belt needs one.</source>
        <translation>中心に置く天体。環と帯には必須です。</translation>
    </message>
    <message>
        <source>Total mass</source>
        <translation>総質量</translation>
    </message>
    <message>
        <source>Shared equally. 0 makes test particles.</source>
        <translation>均等に配分されます。0 ならテスト粒子になります。</translation>
    </message>
    <message>
        <source>Inner radius</source>
        <translation>内半径</translation>
    </message>
    <message>
        <source>Where a ring, belt or disc starts.</source>
        <translation>環、帯、円盤の内側の端。</translation>
    </message>
    <message>
        <source>Outer radius</source>
        <translation>外半径</translation>
    </message>
    <message>
        <source>Where it ends; for a cluster, the Plummer radius.</source>
        <translation>外側の端。星団ではプラマー半径です。</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>ばらつき</translation>
    </message>
    <message>
        <source>The typical eccentricity and tilt in a belt or disc.</source>
        <translation>帯や円盤での典型的な離心率と傾き。</translation>
    </message>
    <message>
        <source>Of each body.</source>
        <translation>天体 1 個あたりの値。</translation>
    </message>
    <message>
        <source>The axis of a ring, belt or disc.</source>
        <translation>環、帯、円盤の軸。</translation>
    </message>
    <message>
        <source>Of the centre, relative to the parent.</source>
        <translation>母天体に対する、中心の値。</translation>
    </message>
    <message>
        <source>choose an existing body as the parent.</source>
        <translation>母天体には既存の天体を選んでください。</translation>
    </message>
    <message>
        <source>the outer radius must be above 0, and no less than the inner one.</source>
        <translation>外半径は 0 より大きく、内半径以上にしてください。</translation>
    </message>
    <message>
        <source>the cloth&apos;s particles have flown out of range. Try a shorter step.</source>
        <translation>布の粒子が範囲外へ飛び散りました。時間刻みを短くしてみてください。</translation>
    </message>
    <message>
        <source>The run stopped at %1: %2</source>
        <translation>%1 で実行が停止しました: %2</translation>
    </message>
    <message>
        <source>XPBD, small steps</source>
        <translation>XPBD (小刻み)</translation>
    </message>
    <message>
        <source>Implicit Euler</source>
        <translation>陰的オイラー</translation>
    </message>
    <message>
        <source>“cloth_state” does not fit the cloth&apos;s columns and rows. Delete it to lay the cloth out anew.</source>
        <translation>「cloth_state」が布の列数・行数と合いません。削除すると布を配置し直します。</translation>
    </message>
    <message>
        <source>%1 absorbs %2</source>
        <translation>%1 が %2 を吸収</translation>
    </message>
    <message>
        <source>%1 and %2 bounce</source>
        <translation>%1 と %2 が跳ね返り</translation>
    </message>
    <message>
        <source>The reference run failed. %1</source>
        <translation>参照解の計算に失敗しました。%1</translation>
    </message>
    <message>
        <source>A step of %1 is too long for %2, which needs %3 or less.</source>
        <translation>時間刻み %1 は %2 には長すぎます。%3 以下が必要です。</translation>
    </message>
    <message>
        <source>The run stopped at %1: “%2” and “%3” come too close for any step to follow. Give them radii and turn collisions on, or set a softening length.</source>
        <translation>%1 で実行が停止しました:「%2」と「%3」が近づきすぎて、どの時間刻みでも追えません。半径を与えて衝突をオンにするか、ソフトニング長を設定してください。</translation>
    </message>
    <message>
        <source>The orbits have changed, so the method is now %1</source>
        <translation>軌道が変化したため、積分法を %1 に切り替えました</translation>
    </message>
    <message>
        <source>%1 passes %2 at %3</source>
        <translation>%1 が %2 から %3 の距離を通過</translation>
    </message>
    <message>
        <source>%1 escapes</source>
        <translation>%1 が脱出</translation>
    </message>
    <message>
        <source>%1 (automatic)</source>
        <translation>%1 (自動)</translation>
    </message>
    <message>
        <source>%1, adaptive step, now %2</source>
        <translation>%1、適応刻み (現在 %2)</translation>
    </message>
    <message>
        <source>%1, step %2, limited by %3</source>
        <translation>%1、時間刻み %2 (%3 による制限)</translation>
    </message>
    <message>
        <source>%1, step %2</source>
        <translation>%1、時間刻み %2</translation>
    </message>
    <message>
        <source>%1; tree gravity, force error %2</source>
        <translation>%1、ツリー法 (力の誤差 %2)</translation>
    </message>
    <message>
        <source>The mesh file is cut short.</source>
        <translation>メッシュファイルが途中で切れています。</translation>
    </message>
    <message>
        <source>A shape is cube, tetrahedron, octahedron, icosahedron, torus, or an OBJ, STL, PLY or glTF file.</source>
        <translation>形状には cube、tetrahedron、octahedron、icosahedron、torus、または OBJ、STL、PLY、glTF のファイルを指定してください。</translation>
    </message>
    <message>
        <source>The mesh file is missing or cannot be opened.</source>
        <translation>メッシュファイルが見つからないか、開けません。</translation>
    </message>
    <message>
        <source>The mesh file is larger than %1 MB.</source>
        <translation>メッシュファイルが %1 MB を超えています。</translation>
    </message>
    <message>
        <source>A vertex of the mesh is not a finite number.</source>
        <translation>メッシュに座標が有限の数でない頂点があります。</translation>
    </message>
    <message>
        <source>The mesh has more than %1 triangles.</source>
        <translation>メッシュの三角形が %1 個を超えています。</translation>
    </message>
    <message>
        <source>The mesh cannot be read: %1</source>
        <translation>メッシュを読み込めません: %1</translation>
    </message>
    <message>
        <source>The mesh has no faces.</source>
        <translation>メッシュに面がありません。</translation>
    </message>
    <message>
        <source>The mesh is not closed, so it has no inside to fill with voxels.</source>
        <translation>メッシュが閉じていないため、ボクセルで埋める内部がありません。</translation>
    </message>
    <message>
        <source>The stage cannot be drawn: %1</source>
        <translation>ステージを描画できません: %1</translation>
    </message>
    <message>
        <source>Bodies renamed because their names were taken: %1.</source>
        <translation>名前が重複したため改名した天体: %1 個。</translation>
    </message>
    <message>
        <source>Lying flat</source>
        <translation>水平</translation>
    </message>
    <message>
        <source>this could be the periapsis or the apoapsis. Name a periapsis “q”; for an apoapsis, give “a” instead.</source>
        <translation>近点距離とも遠点距離とも読めます。近点距離は「q」とし、遠点距離の場合は代わりに「a」を指定してください。</translation>
    </message>
    <message>
        <source>Rows that start with # are left out as comments: %1, from line %2. Put such a name in quotes to keep it.</source>
        <translation># で始まる行はコメントとして除外しました（%1 行、%2 行目から）。残すには名前を引用符で囲んでください。</translation>
    </message>
    <message>
        <source>the orbit lies inside “%1”. Does a column need its unit, as in “a (au)”?</source>
        <translation>軌道が「%1」の内部にあります。「a (au)」のように列に単位が必要ではありませんか？</translation>
    </message>
    <message>
        <source>“%1” is far from its parent. Positions and velocities are read as inertial, not as from the parent.</source>
        <translation>「%1」は親天体から遠く離れています。位置と速度は親天体からの相対値ではなく、慣性系の値として読み込まれます。</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>a cloth loses energy, so it cannot run backward from the state that it was given.</source>
        <translation>布はエネルギーを失うため、与えられた状態から時間をさかのぼることはできません。</translation>
    </message>
    <message>
        <source>%1 comes too near a black hole&apos;s radius for first-order relativity to hold.</source>
        <translation>%1 はブラックホールの半径に近づきすぎるため、一次の相対論補正は成り立ちません。</translation>
    </message>
    <message>
        <source>%1 (shorter for moons)</source>
        <translation>%1 (衛星はより短い刻み)</translation>
    </message>
    <message>
        <source>These bodies orbit the Sun, but the star here is “%1”. Rename it “Sun”, or start a new scenario.</source>
        <translation>これらの天体は太陽を回りますが、このシナリオの恒星は「%1」です。名前を「Sun」に変えるか、新しいシナリオを作成してください。</translation>
    </message>
    <message>
        <source>the Horizons header does not name the target and the centre. Keep the header with the table.</source>
        <translation>Horizons のヘッダーに対象と中心の名前がありません。表と一緒にヘッダーも残してください。</translation>
    </message>
    <message>
        <source>“%1” needs a parent to move about.</source>
        <translation>「%1」には運動の中心となる親天体が必要です。</translation>
    </message>
    <message>
        <source>--checkpoint cannot resume the rows of --every. Use one of the two.</source>
        <translation>--checkpoint では --every の行を再開できません。どちらか一方を使ってください。</translation>
    </message>
    <message>
        <source>%1 is not a checkpoint of this scenario with these settings. Delete it, or name another file.</source>
        <translation>%1 は、このシナリオと設定のチェックポイントではありません。削除するか、別のファイルを指定してください。</translation>
    </message>
    <message>
        <source>%1 has reached %2, which is not on the way to --until. Delete it, or name another file.</source>
        <translation>%1 は %2 まで進んでおり、--until への途中にありません。削除するか、別のファイルを指定してください。</translation>
    </message>
    <message>
        <source>Resuming from %1.</source>
        <translation>%1 から再開します。</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>このヘルプを表示します。</translation>
    </message>
    <message>
        <source>A scenario file, or the name of an example.</source>
        <translation>シナリオファイル、またはサンプルの名前。</translation>
    </message>
    <message>
        <source>The end: a time since the start, such as 50yr or -3d, or a date (TDB).</source>
        <translation>終了時点。開始からの時間 (50yr、-3d など) または日付 (TDB)。</translation>
    </message>
    <message>
        <source>The method, in place of the file&apos;s.</source>
        <translation>ファイルの設定に代えて使う積分法。</translation>
    </message>
    <message>
        <source>The step, in place of the file&apos;s.</source>
        <translation>ファイルの設定に代えて使う時間刻み。</translation>
    </message>
    <message>
        <source>Change any value by its path, such as bodies.Mars.orbit.e=0.3. May be repeated.</source>
        <translation>パスで任意の値を変更します (例: bodies.Mars.orbit.e=0.3)。複数回指定できます。</translation>
    </message>
    <message>
        <source>How many threads to use. The result does not depend on it.</source>
        <translation>使用するスレッド数。結果には影響しません。</translation>
    </message>
    <message>
        <source>Print the result as JSON.</source>
        <translation>結果を JSON で出力します。</translation>
    </message>
    <message>
        <source>%1 needs a value. See --help.</source>
        <translation>%1 には値が必要です。--help を参照してください。</translation>
    </message>
    <message>
        <source>“%1” was not expected. See --help.</source>
        <translation>「%1」は余分な引数です。--help を参照してください。</translation>
    </message>
    <message>
        <source>Usage: orrery-cli %1 [options] %2</source>
        <translation>使い方: orrery-cli %1 [オプション] %2</translation>
    </message>
    <message>
        <source>%1 is missing. See --help.</source>
        <translation>%1 が指定されていません。--help を参照してください。</translation>
    </message>
    <message>
        <source>%1 is named for two outputs.</source>
        <translation>%1 が 2 つの出力に指定されています。</translation>
    </message>
    <message>
        <source>--%1 would replace the input, %2. Name another file.</source>
        <translation>--%1 は入力の %2 を上書きしてしまいます。別のファイルを指定してください。</translation>
    </message>
    <message>
        <source>--set needs KEY=VALUE, not “%1”.</source>
        <translation>--set には「%1」ではなく KEY=VALUE の形で指定してください。</translation>
    </message>
    <message>
        <source>compare takes --integrators, and not --integrator.</source>
        <translation>compare には --integrator ではなく --integrators を指定してください。</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>ステップ数</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>Energy error</source>
        <translation>エネルギー誤差</translation>
    </message>
    <message>
        <source>Position error</source>
        <translation>位置誤差</translation>
    </message>
    <message>
        <source>Worst body</source>
        <translation>誤差最大の天体</translation>
    </message>
    <message>
        <source>The methods, each with its own step or tolerance if wanted, as in wh:4d,rk4,dopri5:1e-10.</source>
        <translation>積分法の一覧。それぞれに時間刻みか許容誤差も指定できます (例: wh:4d,rk4,dopri5:1e-10)。</translation>
    </message>
    <message>
        <source>Write the table as CSV.</source>
        <translation>表を CSV で書き出します。</translation>
    </message>
    <message>
        <source>Write the errors over time as CSV.</source>
        <translation>誤差の時間変化を CSV で書き出します。</translation>
    </message>
    <message>
        <source>Sweep each step or tolerance, and write error against cost as CSV.</source>
        <translation>時間刻みや許容誤差を順に変え、計算量と誤差の関係を CSV で書き出します。</translation>
    </message>
    <message>
        <source>“%1” could mean any of these. Ask again by number.</source>
        <translation>「%1」には次の候補があります。番号で指定し直してください。</translation>
    </message>
    <message>
        <source>The scenario to write.</source>
        <translation>書き出すシナリオ。</translation>
    </message>
    <message>
        <source>The service&apos;s address, in place of the one in the settings.</source>
        <translation>設定に代えて使うサービスのアドレス。</translation>
    </message>
    <message>
        <source>Every body, and not only the planets, dwarf planets and large moons.</source>
        <translation>惑星、準惑星、大きな衛星に限らず、すべての天体を含めます。</translation>
    </message>
    <message>
        <source>Ask JPL Horizons for this body, in place of the API. May be repeated.</source>
        <translation>API の代わりに JPL Horizons にこの天体を問い合わせます。複数回指定できます。</translation>
    </message>
    <message>
        <source>Add the bodies to this scenario, at its epoch.</source>
        <translation>このシナリオに、その元期で天体を追加します。</translation>
    </message>
    <message>
        <source>The decimal mark, where the file leaves it in doubt.</source>
        <translation>ファイルから判別できない場合の小数点の記号。</translation>
    </message>
    <message>
        <source>List bad rows and leave them out, in place of stopping.</source>
        <translation>不正な行があっても中止せず、一覧に示して除外します。</translation>
    </message>
    <message>
        <source>--decimal must be comma or point.</source>
        <translation>--decimal には comma か point を指定してください。</translation>
    </message>
    <message>
        <source>List the methods for cloth, and not those for gravity.</source>
        <translation>重力用ではなく、布用の積分法を一覧表示します。</translation>
    </message>
    <message>
        <source>Run a scenario, and write its state.</source>
        <translation>シナリオを実行し、その状態を書き出します。</translation>
    </message>
    <message>
        <source>Run several methods, and measure their errors.</source>
        <translation>複数の積分法を実行し、誤差を測定します。</translation>
    </message>
    <message>
        <source>Measure how long each body&apos;s position can be trusted.</source>
        <translation>各天体の位置をいつまで信頼できるかを測定します。</translation>
    </message>
    <message>
        <source>Turn a table into a scenario.</source>
        <translation>表をシナリオに変換します。</translation>
    </message>
    <message>
        <source>Build a scenario from the solar-system API or JPL Horizons.</source>
        <translation>太陽系 API または JPL Horizons からシナリオを作成します。</translation>
    </message>
    <message>
        <source>List the methods.</source>
        <translation>積分法を一覧表示します。</translation>
    </message>
    <message>
        <source>List the built-in scenarios.</source>
        <translation>内蔵のシナリオを一覧表示します。</translation>
    </message>
    <message>
        <source>Print the JSON Schema of scenario files.</source>
        <translation>シナリオファイルの JSON Schema を出力します。</translation>
    </message>
    <message>
        <source>Usage: orrery-cli COMMAND [options]</source>
        <translation>使い方: orrery-cli COMMAND [オプション]</translation>
    </message>
    <message>
        <source>Each command has its own --help. --version prints the version.</source>
        <translation>各コマンドに --help があります。--version でバージョンを表示します。</translation>
    </message>
    <message>
        <source>“%1” is not a command. %2</source>
        <translation>「%1」というコマンドはありません。%2</translation>
    </message>
    <message>
        <source>Write the end state as CSV.</source>
        <translation>終了時の状態を CSV で書き出します。</translation>
    </message>
    <message>
        <source>Write the end state as a table that import reads back exactly.</source>
        <translation>終了時の状態を、import で正確に読み戻せる表として書き出します。</translation>
    </message>
    <message>
        <source>Write the state at regular times as CSV.</source>
        <translation>一定時間ごとの状態を CSV で書き出します。</translation>
    </message>
    <message>
        <source>Write the orbital elements as CSV, at the end or with --every.</source>
        <translation>軌道要素を、終了時または --every の間隔で CSV に書き出します。</translation>
    </message>
    <message>
        <source>Write every approach, collision, escape, transit and burn as CSV.</source>
        <translation>すべての接近、衝突、脱出、トランジット、噴射を CSV で書き出します。</translation>
    </message>
    <message>
        <source>Write a scenario that carries on from the end, to the bit.</source>
        <translation>終了時点からビット単位で正確に続行できるシナリオを書き出します。</translation>
    </message>
    <message>
        <source>Write a cloth&apos;s links as CSV.</source>
        <translation>布のリンクを CSV で書き出します。</translation>
    </message>
    <message>
        <source>Write a cloth&apos;s surface as OBJ.</source>
        <translation>布の面を OBJ で書き出します。</translation>
    </message>
    <message>
        <source>Save here now and then, and resume from here if the file exists.</source>
        <translation>このファイルに随時保存し、すでにあればそこから再開します。</translation>
    </message>
    <message>
        <source>The wall time between checkpoints; 30 s by default.</source>
        <translation>チェックポイントの間隔 (実時間)。既定は 30 s です。</translation>
    </message>
    <message>
        <source>Interrupted. The files hold the last whole step.</source>
        <translation>中断しました。ファイルには最後に完了したステップが入っています。</translation>
    </message>
    <message>
        <source>%1 more events follow. --events writes them all.</source>
        <translation>ほかに %1 件のイベントがあります。--events ですべて書き出せます。</translation>
    </message>
    <message>
        <source>The standard output cannot be written.</source>
        <translation>標準出力に書き込めません。</translation>
    </message>
    <message>
        <source>The position error that ends the horizon.</source>
        <translation>信頼期間の終わりとみなす位置誤差。</translation>
    </message>
    <message>
        <source>this is not valid JSON: it nests more than %1 deep.</source>
        <translation>正しい JSON ではありません。入れ子が %1 段を超えています。</translation>
    </message>
    <message>
        <source>line %1, column %2: this is not valid JSON.</source>
        <translation>%1 行目、%2 文字目: 正しい JSON ではありません。</translation>
    </message>
    <message>
        <source>a key must follow the body&apos;s name, as in bodies.%1.mass.</source>
        <translation>bodies.%1.mass のように、天体名の後にキーが必要です。</translation>
    </message>
    <message>
        <source>no body is named “%1”. %2</source>
        <translation>「%1」という名前の天体はありません。%2</translation>
    </message>
    <message>
        <source>the list has no such entry. They are counted from 0.</source>
        <translation>リストにその項目はありません。番号は 0 から数えます。</translation>
    </message>
    <message>
        <source>its orbit is about bodies whose own orbits are about it.</source>
        <translation>軌道の中心にした天体が、逆にこの天体を軌道の中心にしています。</translation>
    </message>
    <message>
        <source>What happened.</source>
        <translation>起きたこと。</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>天体</translation>
    </message>
    <message>
        <source>The body that burns.</source>
        <translation>噴射する天体。</translation>
    </message>
    <message>
        <source>A time since the start, or a date.</source>
        <translation>開始からの時間、または日付。</translation>
    </message>
    <message>
        <source>Prograde</source>
        <translation>順行方向</translation>
    </message>
    <message>
        <source>Along the velocity about the parent.</source>
        <translation>母天体に対する速度の向き。</translation>
    </message>
    <message>
        <source>Radial</source>
        <translation>動径方向</translation>
    </message>
    <message>
        <source>Outward, at right angles to the velocity.</source>
        <translation>速度に垂直で、外向き。</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>法線方向</translation>
    </message>
    <message>
        <source>Along the pole of the orbit.</source>
        <translation>軌道の極の向き。</translation>
    </message>
    <message>
        <source>Transits seen from</source>
        <translation>トランジットの観測方向</translation>
    </message>
    <message>
        <source>J4</source>
        <translation>J4</translation>
    </message>
    <message>
        <source>The fourth zonal harmonic of the gravity field.</source>
        <translation>重力場の 4 次の帯球調和係数。</translation>
    </message>
    <message>
        <source>C22</source>
        <translation>C22</translation>
    </message>
    <message>
        <source>The bulge of the gravity field along the prime meridian, not normalised.</source>
        <translation>本初子午線方向の重力場のふくらみ (非正規化)。</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>自転周期</translation>
    </message>
    <message>
        <source>A published model gives the gravity field&apos;s axes at each date, in place of pole and spin.</source>
        <translation>極と自転の代わりに、公表されたモデルで各日時の重力場の軸を求めます。</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>一定</translation>
    </message>
    <message>
        <source>The Moon&apos;s (IAU 2009)</source>
        <translation>月 (IAU 2009)</translation>
    </message>
    <message>
        <source>Precession period</source>
        <translation>歳差周期</translation>
    </message>
    <message>
        <source>The time in which the pole goes round the z axis; negative goes backward.</source>
        <translation>極が z 軸のまわりを 1 周する時間。負なら逆向きです。</translation>
    </message>
    <message>
        <source>Moment of inertia</source>
        <translation>慣性モーメント</translation>
    </message>
    <message>
        <source>Elements about</source>
        <translation>軌道要素の中心</translation>
    </message>
    <message>
        <source>The bodies whose barycentre is the focus, or “interior” for Jacobi elements.</source>
        <translation>重心を焦点とする天体。ヤコビ要素なら「interior」。</translation>
    </message>
    <message>
        <source>On</source>
        <translation>有効</translation>
    </message>
    <message>
        <source>A term that is off is kept, and does nothing.</source>
        <translation>無効にした項は残りますが、作用しません。</translation>
    </message>
    <message>
        <source>Acts on</source>
        <translation>作用する天体</translation>
    </message>
    <message>
        <source>The bodies that feel it. With none named, all but its source do.</source>
        <translation>この力を受ける天体。指定しなければ、力の源以外のすべてです。</translation>
    </message>
    <message>
        <source>kind: “%1” is not a kind of force. %2</source>
        <translation>kind: 「%1」という種類の力はありません。%2</translation>
    </message>
    <message>
        <source>give an orbit its period “P” or its size, not both.</source>
        <translation>軌道には周期「P」か大きさのどちらか一方だけを指定してください。</translation>
    </message>
    <message>
        <source>a period “P” must be above 0, and needs an eccentricity below 1.</source>
        <translation>周期「P」は 0 より大きく、離心率は 1 未満である必要があります。</translation>
    </message>
    <message>
        <source>give an orbit its time of periapsis “tp” or an anomaly, not both.</source>
        <translation>軌道には近点通過時刻「tp」か近点角のどちらか一方だけを指定してください。</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>周期</translation>
    </message>
    <message>
        <source>The time of one orbit.</source>
        <translation>軌道を 1 周する時間。</translation>
    </message>
    <message>
        <source>Time of periapsis</source>
        <translation>近点通過時刻</translation>
    </message>
    <message>
        <source>“about” must name other bodies, once each, and “%1” is not one.</source>
        <translation>「about」にはほかの天体を 1 回ずつ指定してください。「%1」は該当しません。</translation>
    </message>
    <message>
        <source>The interval is so short that there would be over a billion samples.</source>
        <translation>間隔が短すぎるため、サンプルが 10 億個を超えます。</translation>
    </message>
    <message>
        <source>%1 transits %2</source>
        <translation>%1 が %2 の前を通過</translation>
    </message>
    <message>
        <source>%1 burns for %2</source>
        <translation>%1 が %2 の噴射</translation>
    </message>
    <message>
        <source>What computes: cpu, gpu, or an id from the command devices.</source>
        <translation>計算に使うデバイス: cpu、gpu、または devices コマンドが示す ID。</translation>
    </message>
    <message>
        <source>Of gravity on a GPU: double, or mixed for a consumer card.</source>
        <translation>GPU での重力の精度: double、または民生用カード向けの mixed。</translation>
    </message>
    <message>
        <source>--%1 must be a whole number from %2 up.</source>
        <translation>--%1 は %2 以上の整数にしてください。</translation>
    </message>
    <message>
        <source>in one run only</source>
        <translation>一方の実行のみ</translation>
    </message>
    <message>
        <source>in software, and so slower than cpu</source>
        <translation>ソフトウェア実装のため cpu より低速</translation>
    </message>
    <message>
        <source>What becomes of a real body that the scenario has already.</source>
        <translation>シナリオにすでにある実在の天体の扱い。</translation>
    </message>
    <message>
        <source>The star to take from a table of exoplanets.</source>
        <translation>系外惑星の表から取り出す恒星。</translation>
    </message>
    <message>
        <source>What the columns hold: all in order, as in mass,x,y,z, or some by header, as in Ecc=e.</source>
        <translation>列の内容。mass,x,y,z のようにすべてを順に、または Ecc=e のように一部を見出しで指定します。</translation>
    </message>
    <message>
        <source>The units of numbers that name none: nbody, si, or a list like au,d,Msun.</source>
        <translation>単位のない数値の単位。nbody、si、または au,d,Msun のようなリスト。</translation>
    </message>
    <message>
        <source>--existing must be keep or replace.</source>
        <translation>--existing は keep か replace にしてください。</translation>
    </message>
    <message>
        <source>Later rows: %1. --track F.csv compares the run with them.</source>
        <translation>後続の行が %1 行あります。--track F.csv で計算結果と比較できます。</translation>
    </message>
    <message>
        <source>Run a scenario many times, with other values.</source>
        <translation>値を変えながら、シナリオを何度も実行します。</translation>
    </message>
    <message>
        <source>List the processor and the GPUs.</source>
        <translation>プロセッサと GPU を一覧表示します。</translation>
    </message>
    <message>
        <source>Add MEGNO and the Lyapunov time to the summary.</source>
        <translation>MEGNO とリアプノフ時間を概要に加えます。</translation>
    </message>
    <message>
        <source>Write MEGNO and the Lyapunov time of each body as CSV.</source>
        <translation>各天体の MEGNO とリアプノフ時間を CSV で書き出します。</translation>
    </message>
    <message>
        <source>Add the papers behind the run&apos;s methods, forces and data to the summary.</source>
        <translation>計算に使った手法、力、データの文献を概要に加えます。</translation>
    </message>
    <message>
        <source>%1 Try --device gpu.</source>
        <translation>%1 --device gpu を試してください。</translation>
    </message>
    <message>
        <source>An axis of the grid: KEY=FROM:TO:COUNT or KEY=A,B,C. May be repeated.</source>
        <translation>格子の軸: KEY=FROM:TO:COUNT または KEY=A,B,C。複数回指定できます。</translation>
    </message>
    <message>
        <source>How many random clones to run at each point of the grid.</source>
        <translation>格子の各点で実行するランダムなクローンの数。</translation>
    </message>
    <message>
        <source>What differs between clones: KEY=SIGMA, KEY=MEAN~SIGMA or KEY=FROM:TO. May be repeated.</source>
        <translation>クローンごとに変える値: KEY=SIGMA、KEY=MEAN~SIGMA、KEY=FROM:TO のいずれか。複数回指定できます。</translation>
    </message>
    <message>
        <source>Scatter the keys in this file&apos;s header by the matrix below it.</source>
        <translation>このファイルの見出しにあるキーを、その下の行列に従ってばらつかせます。</translation>
    </message>
    <message>
        <source>The seed of the clones; 1 by default.</source>
        <translation>クローンの乱数シード。既定値は 1 です。</translation>
    </message>
    <message>
        <source>Such as megno, lyapunov_time, energy_error, survival, collisions or bodies.Mars.orbit.e.</source>
        <translation>例: megno、lyapunov_time、energy_error、survival、collisions、bodies.Mars.orbit.e。</translation>
    </message>
    <message>
        <source>Write the table here. If the scan is stopped, the same command resumes it.</source>
        <translation>表をここに書き出します。スキャンが止まっても、同じコマンドで再開できます。</translation>
    </message>
    <message>
        <source>Give each run the very bits of the run command, at a cost in speed.</source>
        <translation>速度と引き換えに、各計算の結果を run コマンドとビット単位で一致させます。</translation>
    </message>
    <message>
        <source>Do share K, from 0, of N shares.</source>
        <translation>N 個に分けたうちの K 番目 (0 から数える) を計算します。</translation>
    </message>
    <message>
        <source>Join the shards that are named in place of a scenario.</source>
        <translation>シナリオの代わりに指定したシャードを結合します。</translation>
    </message>
    <message>
        <source>Submit a Slurm job array of N shards, with a merge after it.</source>
        <translation>N 個のシャードの Slurm ジョブ配列と、その後の結合を投入します。</translation>
    </message>
    <message>
        <source>An option for sbatch, such as --sbatch=--time=2:00:00. May be repeated.</source>
        <translation>sbatch に渡すオプション (例: --sbatch=--time=2:00:00)。複数回指定できます。</translation>
    </message>
    <message>
        <source>Write Slurm&apos;s scripts, and do not submit them.</source>
        <translation>Slurm のスクリプトを書き出すだけで、投入はしません。</translation>
    </message>
    <message>
        <source>Runs: %1. Failed: %2. Computing time: %3 s.</source>
        <translation>計算数: %1。失敗: %2。計算時間: %3 秒。</translation>
    </message>
    <message>
        <source>Runs with a collision: %1.</source>
        <translation>衝突のあった計算: %1。</translation>
    </message>
    <message>
        <source>Resuming. Runs already done: %1.</source>
        <translation>再開します。完了済みの計算: %1。</translation>
    </message>
    <message>
        <source>run %1: %2</source>
        <translation>計算 %1: %2</translation>
    </message>
    <message>
        <source>Interrupted. Runs done: %1. The same command carries on from there.</source>
        <translation>中断しました。完了した計算: %1。同じコマンドで続きから再開できます。</translation>
    </message>
    <message>
        <source>Runs that may not be right: %1. The first is %2</source>
        <translation>正しくないおそれのある計算: %1。最初のものは %2</translation>
    </message>
    <message>
        <source>To submit: %1</source>
        <translation>投入するには: %1</translation>
    </message>
    <message>
        <source>Slurm did not take the jobs. To try again: %1</source>
        <translation>Slurm がジョブを受け付けませんでした。再試行するには: %1</translation>
    </message>
    <message>
        <source>Submitted. %1 appears when every shard is done; the logs are in %2.</source>
        <translation>投入しました。すべてのシャードが終わると %1 ができます。ログは %2 にあります。</translation>
    </message>
    <message>
        <source>about %1 left</source>
        <translation>残り約 %1</translation>
    </message>
    <message>
        <source>The simulation is in use, by another thread or by its own force.</source>
        <translation>このシミュレーションは、別のスレッドまたは自身の力の関数が使用中です。</translation>
    </message>
    <message>
        <source>“%1” names no value of this scenario.</source>
        <translation>「%1」に当たる値は、このシナリオにありません。</translation>
    </message>
    <message>
        <source>%1 is too light to hold a satellite.</source>
        <translation>%1 は軽すぎて衛星を保てません。</translation>
    </message>
    <message>
        <source>The path ends in a collision.</source>
        <translation>経路は衝突で終わります。</translation>
    </message>
    <message>
        <source>The path is too long to predict as far as every burn.</source>
        <translation>経路が長すぎて、すべての噴射までは予測できません。</translation>
    </message>
    <message>
        <source>Period squared</source>
        <translation>周期の 2 乗</translation>
    </message>
    <message>
        <source>Semi-major axis cubed</source>
        <translation>軌道長半径の 3 乗</translation>
    </message>
    <message>
        <source>Area swept in unit time</source>
        <translation>面積速度</translation>
    </message>
    <message>
        <source>Resonant angle</source>
        <translation>共鳴角</translation>
    </message>
    <message>
        <source>Inner periapsis</source>
        <translation>内側の近点</translation>
    </message>
    <message>
        <source>Outer periapsis</source>
        <translation>外側の近点</translation>
    </message>
    <message>
        <source>“%1” is before 1960, when UTC began. Give the date in TDB, without a zone.</source>
        <translation>「%1」は UTC が始まった 1960 年より前です。タイムゾーンを付けず、TDB で指定してください。</translation>
    </message>
    <message>
        <source>a strand has no area, so it cannot be given as a material. Use cloth.mass and cloth.stiffness.</source>
        <translation>ひもには面積がないため、素材として指定できません。cloth.mass と cloth.stiffness を使ってください。</translation>
    </message>
    <message>
        <source>A process that was forked after the GPU was opened cannot use it.</source>
        <translation>GPU を開いた後に fork されたプロセスは GPU を使えません。</translation>
    </message>
    <message>
        <source>The GPU “%1” was lost.</source>
        <translation>GPU「%1」が失われました。</translation>
    </message>
    <message>
        <source>The GPU “%1” has too little memory.</source>
        <translation>GPU「%1」のメモリが足りません。</translation>
    </message>
    <message>
        <source>The GPU “%1” has too little memory: this needs %2 MB in one piece, and it gives %3 MB.</source>
        <translation>GPU「%1」のメモリが足りません: 連続した %2 MB が必要ですが、確保できるのは %3 MB です。</translation>
    </message>
    <message>
        <source>The GPU “%1” cannot run the kernel %2: %3</source>
        <translation>GPU「%1」はカーネル %2 を実行できません: %3</translation>
    </message>
    <message>
        <source>Processor, with %1</source>
        <translation>プロセッサ（%1）</translation>
    </message>
    <message>
        <source>No GPU was found. It needs a driver for EGL with OpenGL 4.3.</source>
        <translation>GPU が見つかりません。OpenGL 4.3 に対応した EGL ドライバが必要です。</translation>
    </message>
    <message>
        <source>There is no gpu%1: the last is %2.</source>
        <translation>gpu%1 はありません。最後のものは %2 です。</translation>
    </message>
    <message>
        <source>Cloth</source>
        <translation>布</translation>
    </message>
    <message>
        <source>Software</source>
        <translation>ソフトウェア</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>データ</translation>
    </message>
    <message>
        <source>“%1” is not a device. Name cpu, gpu, or one such as gpu1.</source>
        <translation>「%1」はデバイスではありません。cpu、gpu、または gpu1 のように指定してください。</translation>
    </message>
    <message>
        <source>The planets with 21 moons. Each planet&apos;s moons take their own step, so Phobos keeps its orbit at any playback speed. All start from JPL Horizons.</source>
        <translation>惑星と 21 個の衛星。衛星は惑星ごとに独自の時間刻みで進むため、どの再生速度でもフォボスは軌道を保ちます。初期値はすべて JPL Horizons によります。</translation>
    </message>
    <message>
        <source>Precise solar system</source>
        <translation>高精度の太陽系</translation>
    </message>
    <message>
        <source>JPL&apos;s DE430 with its 343 asteroids, relativity, the Earth&apos;s tide and the Moon&apos;s figure. The planets and the Moon stay within 100 m of JPL for 30 years.</source>
        <translation>JPL の DE430 と、その 343 個の小惑星、相対論、地球の潮汐、月の形状。惑星と月は 30 年間、JPL の値から 100 m 以内に収まります。</translation>
    </message>
    <message>
        <source>Apophis</source>
        <translation>アポフィス</translation>
    </message>
    <message>
        <source>The asteroid passes 38,000 km from the Earth&apos;s centre on 13 April 2029, and leaves on a wider orbit. Find the pass in the event list.</source>
        <translation>この小惑星は 2029 年 4 月 13 日に地球の中心から 38,000 km を通過し、より大きな軌道へ移ります。イベント一覧でこの接近を探してください。</translation>
    </message>
    <message>
        <source>Capture into resonance</source>
        <translation>共鳴への捕獲</translation>
    </message>
    <message>
        <source>A disc draws the outer planet inward until it goes round once for every two turns of the inner one. The resonant angle then stops circling, and the two migrate together.</source>
        <translation>円盤が外側の惑星を内側へ引き込み、やがて内側の惑星が 2 周する間に 1 周するようになります。すると共鳴角は回転をやめ、2 つの惑星は一緒に移動します。</translation>
    </message>
    <message>
        <source>Kozai cycle</source>
        <translation>古在サイクル</translation>
    </message>
    <message>
        <source>A distant star trades a planet&apos;s tilt for eccentricity, and back, every few thousand years.</source>
        <translation>遠くの恒星の作用で、惑星の軌道傾斜角と離心率が数千年ごとに入れ替わります。</translation>
    </message>
    <message>
        <source>Dust spiralling in</source>
        <translation>らせん状に落ちる塵</translation>
    </message>
    <message>
        <source>Sunlight brakes three grains of dust. The finest feels it most, and reaches the Sun first.</source>
        <translation>太陽光が 3 粒の塵にブレーキをかけます。最も細かい粒が最も強く影響を受け、最初に太陽へ達します。</translation>
    </message>
    <message>
        <source>Re-entry</source>
        <translation>大気圏再突入</translation>
    </message>
    <message>
        <source>Thin air wears down a satellite&apos;s orbit, slowly and then all at once. It speeds up as it falls.</source>
        <translation>希薄な大気が人工衛星の軌道を、初めはゆっくり、最後は一気に下げます。衛星は落ちながら速くなります。</translation>
    </message>
    <message>
        <source>Tidal tails</source>
        <translation>潮汐の尾</translation>
    </message>
    <message>
        <source>A star cluster circles in a galaxy&apos;s field, which draws its stars out into two thin streams.</source>
        <translation>星団が銀河の重力場を周回し、その星々が 2 本の細い流れに引き伸ばされます。</translation>
    </message>
    <message>
        <source>Kepler&apos;s laws</source>
        <translation>ケプラーの法則</translation>
    </message>
    <message>
        <source>Ellipses, equal areas and the law of periods, measured on a comet and five planets.</source>
        <translation>楕円軌道、面積速度一定、周期の法則を、彗星と 5 つの惑星で測ります。</translation>
    </message>
    <message>
        <source>First law: an ellipse</source>
        <translation>第 1 法則: 楕円</translation>
    </message>
    <message>
        <source>The comet moves on an ellipse, with the Sun at one focus and nothing at the other.

Watch the two yellow lines to the foci. Each changes, but their sum, at the top right, stays the same.</source>
        <translation>彗星は楕円上を動きます。一方の焦点には太陽があり、もう一方には何もありません。

焦点へ伸びる 2 本の黄色い線を見てください。それぞれの長さは変わりますが、右上に示す和は一定です。</translation>
    </message>
    <message>
        <source>From a circle to a needle</source>
        <translation>円から針のような楕円へ</translation>
    </message>
    <message>
        <source>Below, type 0 as the comet&apos;s eccentricity and press Enter. Then try 0.9.

The foci move, while the long axis and the period stay. Ctrl+Z takes each change back.</source>
        <translation>下の欄で彗星の離心率に 0 を入力し、Enter を押してください。次に 0.9 を試します。

焦点は動きますが、長軸と周期は変わりません。変更は Ctrl+Z で 1 つずつ元に戻せます。</translation>
    </message>
    <message>
        <source>Second law: equal areas</source>
        <translation>第 2 法則: 面積速度一定</translation>
    </message>
    <message>
        <source>The line from the Sun sweeps each sector in the same time. Near the Sun the sectors are short and wide, and far away they are long and thin.

Compare the areas that are written in them.</source>
        <translation>太陽からの線は、どの扇形も同じ時間で掃きます。扇形は太陽の近くでは短く幅広く、遠くでは長く細くなります。

中に書かれた面積を比べてください。</translation>
    </message>
    <message>
        <source>Fast near the Sun</source>
        <translation>太陽の近くでは速い</translation>
    </message>
    <message>
        <source>Green arrows are velocities, and orange ones are the pull of the Sun. The key gives their scale.

The pull always points at the Sun, so it cannot change the rate at which area is swept. In the plot, choose “Area swept in unit time” to see it stay level.</source>
        <translation>緑の矢印は速度、オレンジの矢印は太陽の引力です。縮尺は凡例にあります。

引力は常に太陽を向くため、面積速度を変えられません。グラフで「面積速度」を選ぶと、一定であることがわかります。</translation>
    </message>
    <message>
        <source>Time a year on Mars</source>
        <translation>火星の 1 年を測る</translation>
    </message>
    <message>
        <source>Press W to start the stopwatch, and Space to play. Pause when Mars is back at its periapsis. If you overshoot, drag the timeline back.

Then press D, and drag the ruler from periapsis to apoapsis. Half of that is the semi-major axis. Square the period in years, and cube the axis in au.</source>
        <translation>W でストップウォッチを開始し、Space で再生します。火星が近点に戻ったら一時停止してください。行き過ぎたら、タイムラインをドラッグして戻します。

次に D を押し、定規を近点から遠点までドラッグします。その半分が軌道長半径です。周期 (年) を 2 乗し、軌道長半径 (au) を 3 乗してみましょう。</translation>
    </message>
    <message>
        <source>Third law: the periods</source>
        <translation>第 3 法則: 周期</translation>
    </message>
    <message>
        <source>Each point is a body: its period squared, against its semi-major axis cubed. They lie on one line, whose slope is 1 in years and au.

Tick “Log x” and “Log y” to spread the inner planets out.</source>
        <translation>各点は 1 つの天体で、軌道長半径の 3 乗に対する周期の 2 乗を示します。点は一直線に並び、年と au で測ると傾きは 1 です。

「x 対数」と「y 対数」をオンにすると、内側の惑星が見分けやすくなります。</translation>
    </message>
    <message>
        <source>Lagrange points</source>
        <translation>ラグランジュ点</translation>
    </message>
    <message>
        <source>Five places that keep step with the Earth and the Moon, and why only two of them hold on to things.</source>
        <translation>地球と月に歩調を合わせて回る 5 つの場所と、そのうち 2 つだけが物体をとどめておける理由。</translation>
    </message>
    <message>
        <source>Keeping step</source>
        <translation>歩調を合わせる</translation>
    </message>
    <message>
        <source>The Moon goes round the Earth in 27 days. Two small craft, A and B, set out at the same rate: A is far ahead of the Moon, and B lies between the Moon and the Earth.</source>
        <translation>月は 27 日で地球を 1 周します。2 機の小さな宇宙機 A と B が同じ角速度で出発します。A は月のずっと前方に、B は月と地球の間にあります。</translation>
    </message>
    <message>
        <source>Turn with the Moon</source>
        <translation>月と一緒に回る</translation>
    </message>
    <message>
        <source>Now the view turns with the Moon, so the Earth and the Moon stand still.

At five points, L1 to L5, their two pulls add up to just what a body needs to turn with them. A is near L4, and B is 20 km from L1.</source>
        <translation>今度は視点が月と一緒に回るため、地球と月は止まって見えます。

L1 から L5 の 5 点では、2 つの引力の和が、一緒に回るのにちょうど必要な力になります。A は L4 の近くに、B は L1 から 20 km の所にあります。</translation>
    </message>
    <message>
        <source>Hills and passes</source>
        <translation>丘と峠</translation>
    </message>
    <message>
        <source>The contours map gravity and centrifugal force together, like a landscape. The Earth and the Moon are pits. L1, L2 and L3 are passes, and L4 and L5 are hilltops.

The dashed circle is the Moon&apos;s Hill sphere, which reaches to about L1 and L2.</source>
        <translation>等高線は、重力と遠心力を合わせて地形のように表したものです。地球と月は穴、L1、L2、L3 は峠、L4 と L5 は丘の頂です。

破線の円は月のヒル球で、ほぼ L1 と L2 まで届きます。</translation>
    </message>
    <message>
        <source>Which ones hold?</source>
        <translation>とどまれるのはどこ?</translation>
    </message>
    <message>
        <source>B rolls off its pass within a few weeks. A starts to roll off its hilltop too, but the Coriolis force bends its path round, and it stays for good.

That is how Jupiter keeps its Trojan asteroids.</source>
        <translation>B は数週間で峠から転がり落ちます。A も丘の頂から転がり始めますが、コリオリ力が進路を曲げるため、ずっととどまります。

木星がトロヤ群小惑星を保っているのも、この仕組みです。</translation>
    </message>
    <message>
        <source>A fence of energy</source>
        <translation>エネルギーの柵</translation>
    </message>
    <message>
        <source>The probe cannot cross the red curve, where its speed in this frame would fall to zero. It has just enough energy to get through the gate at L1.

Pause, and lower its speed below by a few percent. The gate closes.</source>
        <translation>探査機は赤い曲線を越えられません。そこではこの座標系での速さが 0 になるからです。エネルギーは、L1 の門をかろうじて通れるだけあります。

一時停止して、下の欄で速さを数パーセント下げてください。門が閉じます。</translation>
    </message>
    <message>
        <source>Hohmann transfer</source>
        <translation>ホーマン遷移</translation>
    </message>
    <message>
        <source>Fly a probe to a station in geostationary orbit, with two burns and as little fuel as you can.</source>
        <translation>2 回の噴射と、できるだけ少ない燃料で、探査機を静止軌道のステーションまで飛ばします。</translation>
    </message>
    <message>
        <source>The task</source>
        <translation>課題</translation>
    </message>
    <message>
        <source>The probe circles 10,000 km from the Earth&apos;s centre, and the station 42,164 km from it.

Pointing at the station and firing would not do. The cheapest way is half an ellipse that touches both circles.</source>
        <translation>探査機は地球の中心から 10,000 km、ステーションは 42,164 km の円軌道を回っています。

ステーションを狙って噴射してもうまくいきません。最も燃料の少ない経路は、両方の円に接する楕円の半分です。</translation>
    </message>
    <message>
        <source>First burn: reach out</source>
        <translation>1 回目の噴射: 軌道を伸ばす</translation>
    </message>
    <message>
        <source>A burn is planned for 1 h. Drag its yellow Prograde handle, and watch the far side of the orbit rise.

Make it touch the station&apos;s orbit. You can also type the speed below: about 1.714 km/s.</source>
        <translation>1 h の時点に噴射が予定されています。黄色の「順行方向」ハンドルをドラッグして、軌道の反対側が上がる様子を見てください。

ステーションの軌道に接するようにします。下の欄に速さを入力してもかまいません (約 1.714 km/s)。</translation>
    </message>
    <message>
        <source>Second burn: stay</source>
        <translation>2 回目の噴射: とどまる</translation>
    </message>
    <message>
        <source>This is the top of the climb. The probe is too slow to stay, and would fall back.

Press “Add a burn”, and speed it up until the final orbit is a circle: about 1.171 km/s.</source>
        <translation>ここが上昇の頂点です。探査機はとどまるには遅すぎ、このままでは落ちていきます。

「噴射を追加」を押し、最終的な軌道が円になるまで加速してください (約 1.171 km/s)。</translation>
    </message>
    <message>
        <source>Fly it</source>
        <translation>飛ばしてみる</translation>
    </message>
    <message>
        <source>The mission now plays from the start. The orange marks on the timeline are your burns, and the plot shows the probe&apos;s speed.

Both burns sped it up, yet it ends up slower than it began. Why?</source>
        <translation>ミッションを最初から再生します。タイムラインのオレンジの印が噴射で、グラフは探査機の速さです。

2 回とも加速したのに、最後は出発時より遅くなります。なぜでしょう?</translation>
    </message>
    <message>
        <source>Why integrators differ</source>
        <translation>積分法で結果が違う理由</translation>
    </message>
    <message>
        <source>One planet, one step size and three methods, of which one goes badly wrong.</source>
        <translation>1 つの惑星、同じ時間刻み、3 つの積分法。そのうち 1 つは大きく外れます。</translation>
    </message>
    <message>
        <source>A planet that runs away</source>
        <translation>逃げていく惑星</translation>
    </message>
    <message>
        <source>A computer moves a planet in steps. Euler&apos;s method takes each step straight along the velocity, so it always lands a little outside the curve.

The orbit should close. It spirals out, and the total energy climbs.</source>
        <translation>コンピューターは惑星を 1 ステップずつ動かします。オイラー法は毎回、速度の向きにまっすぐ進むため、いつも曲線の少し外側に着きます。

軌道は閉じるはずですが、らせん状に広がり、全エネルギーが増えていきます。</translation>
    </message>
    <message>
        <source>Take a better step</source>
        <translation>もっと良い進め方</translation>
    </message>
    <message>
        <source>Below, change the method to Leapfrog, and press Space.

It takes the same step at the same cost, but it is symmetric in time, so its errors cancel and the orbit stays.</source>
        <translation>下の欄で積分法をリープフロッグに変え、Space を押してください。

時間刻みも計算量も同じですが、時間について対称なので誤差が打ち消し合い、軌道が保たれます。</translation>
    </message>
    <message>
        <source>Race them</source>
        <translation>競わせる</translation>
    </message>
    <message>
        <source>Press Compare. Three methods run with one step, against a reference that is exact to many figures.

Then plot the energy error. Leapfrog&apos;s swings but never grows. That of rk4 starts far smaller, and creeps up for ever.</source>
        <translation>「比較」を押してください。3 つの積分法を同じ時間刻みで実行し、多くの桁まで正確な基準解と比べます。

次にエネルギー誤差をグラフにします。リープフロッグの誤差は振動しますが、増えません。rk4 の誤差は初めずっと小さいものの、じわじわと増え続けます。</translation>
    </message>
    <message>
        <source>Watch the ghosts</source>
        <translation>ゴーストを見る</translation>
    </message>
    <message>
        <source>Each ghost is where one of the compared methods puts the planet. Euler&apos;s is soon lost, and leapfrog&apos;s keeps its orbit but slowly slips round it.</source>
        <translation>各ゴーストは、比較した積分法による惑星の位置です。オイラー法のものはすぐに外れ、リープフロッグのものは軌道を保ちながら、その上を少しずつずれていきます。</translation>
    </message>
    <message>
        <source>What does accuracy cost?</source>
        <translation>精度の代償は?</translation>
    </message>
    <message>
        <source>Press Sweep, to run each method with many steps. The slope of its line is its order: half the step gives a quarter of the error for leapfrog, and a sixteenth or less for rk4.</source>
        <translation>「スイープ」を押すと、各積分法をさまざまな時間刻みで実行します。線の傾きがその次数です。刻みを半分にすると、誤差はリープフロッグで 4 分の 1、rk4 で 16 分の 1 以下になります。</translation>
    </message>
    <message>
        <source>The service knows no inclination, so JPL&apos;s is used.</source>
        <translation>サービスに軌道傾斜角がないため、JPL の値を使います。</translation>
    </message>
    <message>
        <source>its inclination is unknown, and a comet may run either way round. Add it from Horizons.</source>
        <translation>軌道傾斜角が不明で、彗星は順行も逆行もありえます。Horizons から追加してください。</translation>
    </message>
    <message>
        <source>The service knows no inclination for these, so 0 is taken: %1.</source>
        <translation>次の天体はサービスに軌道傾斜角がないため、0 とします: %1。</translation>
    </message>
    <message>
        <source>In the scenario already, and kept as they are: %1.</source>
        <translation>次の天体はすでにシナリオにあるため、そのままにします: %1。</translation>
    </message>
    <message>
        <source>“%1” is nothing that a column can hold.</source>
        <translation>「%1」は列の内容として指定できません。</translation>
    </message>
    <message>
        <source>Apoapsis distance</source>
        <translation>遠点距離</translation>
    </message>
    <message>
        <source>%1 columns are named, but the table has %2. Write “ignore” for one to pass over.</source>
        <translation>%1 列が指定されていますが、表は %2 列です。使わない列には「ignore」と書いてください。</translation>
    </message>
    <message>
        <source>“%1” does not have the form HEADER=MEANING, with a header of this table.</source>
        <translation>「%1」は、この表の見出しを使った「見出し=内容」の形になっていません。</translation>
    </message>
    <message>
        <source>“%1” is not a date. If it is a modified Julian date, write MJD in the header.</source>
        <translation>「%1」は日付ではありません。修正ユリウス日なら、見出しに MJD と書いてください。</translation>
    </message>
    <message>
        <source>this does not fit the size of the orbit.</source>
        <translation>この値は軌道の大きさと合いません。</translation>
    </message>
    <message>
        <source>JPL small-body export</source>
        <translation>JPL 小天体データベースの出力</translation>
    </message>
    <message>
        <source>The lines up to line %1 are too short to be rows, and are passed over.</source>
        <translation>%1 行目まではデータ行としては短すぎるため、読み飛ばします。</translation>
    </message>
    <message>
        <source>“%1” orbits %2, but the table measures it from elsewhere, so its orbit has the error of the built-in %2. For the best orbit, ask Horizons for that centre.</source>
        <translation>「%1」は %2 を周回していますが、表は別の中心から測っているため、軌道には内蔵の %2 の誤差が含まれます。最良の軌道を得るには、Horizons でその中心を指定してください。</translation>
    </message>
    <message>
        <source>The table has no later rows to compare the run with.</source>
        <translation>計算結果と比較できる後続の行が表にありません。</translation>
    </message>
    <message>
        <source>Later rows compared with the run: %1. The largest distance is %2, for %3 at %4.</source>
        <translation>後続の %1 行を計算結果と比較しました。最大のずれは %4 の %3 で、%2 です。</translation>
    </message>
    <message>
        <source>a planet has no name. Export the table with the column pl_name.</source>
        <translation>名前のない惑星があります。pl_name の列を含めて表をエクスポートしてください。</translation>
    </message>
    <message>
        <source>No mass is known, so these are test particles: %1.</source>
        <translation>次の天体は質量が不明なため、テスト粒子とします: %1。</translation>
    </message>
    <message>
        <source>The mass is only a minimum (M sin i) for: %1.</source>
        <translation>次の天体の質量は下限値 (M sin i) です: %1。</translation>
    </message>
    <message>
        <source>No eccentricity is known, so these are on circles: %1.</source>
        <translation>次の天体は離心率が不明なため、円軌道とします: %1。</translation>
    </message>
    <message>
        <source>The listed axis does not fit the period, which is used, for: %1.</source>
        <translation>次の天体は軌道長半径が周期と合わないため、周期を使います: %1。</translation>
    </message>
    <message>
        <source>Of several rows for a planet, the default one is used, and others fill its gaps.</source>
        <translation>惑星に複数の行がある場合は既定の行を使い、欠けた値をほかの行で補います。</translation>
    </message>
    <message>
        <source>The system has other stars, whose orbits the archive does not give.</source>
        <translation>この系にはほかの恒星もありますが、アーカイブにその軌道はありません。</translation>
    </message>
    <message>
        <source>The star&apos;s mass is not listed, and is taken from the orbit of %1.</source>
        <translation>恒星の質量がないため、%1 の軌道から求めます。</translation>
    </message>
    <message>
        <source>“%1” has neither a period nor a semi-major axis.</source>
        <translation>「%1」には周期も軌道長半径もありません。</translation>
    </message>
    <message>
        <source>the table holds %1 systems. Choose one: in the preview, or with --system. It has %2.</source>
        <translation>表には %1 個の系があります。プレビューか --system で 1 つ選んでください。表にある系: %2。</translation>
    </message>
    <message>
        <source>the table has no system “%1”. It has %2.</source>
        <translation>表に「%1」という系はありません。表にある系: %2。</translation>
    </message>
    <message>
        <source>it names no star.</source>
        <translation>恒星の名前がありません。</translation>
    </message>
    <message>
        <source>it names no unit, and no row for the Earth shows one. Write it as in “Mass (kg)”.</source>
        <translation>単位がなく、手がかりになる地球の行もありません。「Mass (kg)」のように単位を書いてください。</translation>
    </message>
    <message>
        <source>the fact sheet lacks its row of names.</source>
        <translation>ファクトシートに名前の行がありません。</translation>
    </message>
    <message>
        <source>The fact sheet gives no phases, so the bodies are spread along their orbits, and are marked approximate.</source>
        <translation>ファクトシートには位相がないため、天体を軌道上に分散させ、概略位置として扱います。</translation>
    </message>
    <message>
        <source>It gives no eccentricities, so the orbits are circles.</source>
        <translation>離心率がないため、円軌道とします。</translation>
    </message>
    <message>
        <source>It gives no inclinations, so the orbits lie in one plane.</source>
        <translation>軌道傾斜角がないため、軌道は同一平面上とします。</translation>
    </message>
    <message>
        <source>this Horizons table does not hold state vectors or elements in TDB. Ask for a vector table with position and velocity.</source>
        <translation>この Horizons の表には TDB の状態ベクトルも軌道要素もありません。位置と速度を含むベクトル表を取得してください。</translation>
    </message>
    <message>
        <source>this Horizons table is corrected for light time (“%1”), so it shows where the body was seen. Ask for geometric states (VEC_CORR=NONE).</source>
        <translation>この Horizons の表は光行時間が補正されており (「%1」)、見かけの位置を示します。幾何学的な状態 (VEC_CORR=NONE) を取得してください。</translation>
    </message>
    <message>
        <source>this Horizons table is measured from the site “%1”, which turns with its planet. Ask for the centre of a body, as in 500@399.</source>
        <translation>この Horizons の表は、惑星とともに回転する観測地「%1」から測られています。500@399 のように天体の中心を指定してください。</translation>
    </message>
    <message>
        <source>the line of headings above $$SOE is missing. Keep the header with the table.</source>
        <translation>$$SOE の上の見出し行がありません。ヘッダーは表と一緒に残してください。</translation>
    </message>
    <message>
        <source>it lacks the position or the velocity. Ask Horizons for both (VEC_TABLE=2).</source>
        <translation>位置か速度がありません。Horizons で両方を指定してください (VEC_TABLE=2)。</translation>
    </message>
    <message>
        <source>JPL Horizons elements</source>
        <translation>JPL Horizons の軌道要素表</translation>
    </message>
    <message>
        <source>the file has a star of its own, “%1”, which would lie on top of “%2”. Import it as a scenario by itself.</source>
        <translation>ファイルには独自の恒星「%1」があり、「%2」と重なってしまいます。単独のシナリオとしてインポートしてください。</translation>
    </message>
    <message>
        <source>A spacecraft steers, so its table holds only for its own dates. The scenario was run to %1, and starts there.</source>
        <translation>宇宙機は軌道を変えるため、表はその期間内でのみ有効です。シナリオを %1 まで進め、そこを開始時刻としました。</translation>
    </message>
    <message>
        <source>Rows at other epochs, integrated to the start: %1.</source>
        <translation>元期の異なる %1 行を、開始時刻まで積分しました。</translation>
    </message>
    <message>
        <source>Rows at other epochs, integrated to %1: %2.</source>
        <translation>元期の異なる %2 行を、%1 まで積分しました。</translation>
    </message>
    <message>
        <source>The built-in Sun, planets and Moon were added, because the rows move under their pull.</source>
        <translation>各行の天体はその重力を受けて動くため、内蔵の太陽、惑星、月を追加しました。</translation>
    </message>
    <message>
        <source>“%1” does not hold a name, an epoch and six elements.</source>
        <translation>「%1」には名前、元期、6 つの軌道要素がそろっていません。</translation>
    </message>
    <message>
        <source>JPL list of elements</source>
        <translation>JPL の軌道要素リスト</translation>
    </message>
    <message>
        <source>the style must be Cartesian, Asteroidal or Cometary.</source>
        <translation>style は Cartesian、Asteroidal、Cometary のいずれかにしてください。</translation>
    </message>
    <message>
        <source>“%1” is not a key of Mercury6.</source>
        <translation>「%1」は Mercury6 のキーではありません。</translation>
    </message>
    <message>
        <source>“%1” needs 9 numbers, but has %2.</source>
        <translation>「%1」には 9 個の数値が必要ですが、%2 個です。</translation>
    </message>
    <message>
        <source>the central body needs a mass above 0, and a radius that is not below it.</source>
        <translation>中心天体には 0 より大きい質量と、0 以上の半径が必要です。</translation>
    </message>
    <message>
        <source>this is Mercury6&apos;s param.in, which lists no bodies. Import big.in.</source>
        <translation>これは Mercury6 の param.in で、天体を含みません。big.in をインポートしてください。</translation>
    </message>
    <message>
        <source>Of param.in, only the central body is used. Orrery chooses its own method.</source>
        <translation>param.in からは中心天体だけを使います。積分法は Orrery が選びます。</translation>
    </message>
    <message>
        <source>No param.in was found, so the central body is taken for the Sun.</source>
        <translation>param.in が見つからないため、中心天体を太陽とします。</translation>
    </message>
    <message>
        <source>The epoch %1 is no Julian date, so the file sets no date.</source>
        <translation>元期 %1 はユリウス日ではないため、日付は設定しません。</translation>
    </message>
    <message>
        <source>Non-gravitational forces are left out for: %1.</source>
        <translation>次の天体の非重力効果は省きます: %1。</translation>
    </message>
    <message>
        <source>“%1” is not a line of the MPC&apos;s list of comets.</source>
        <translation>「%1」は MPC の彗星リストの行ではありません。</translation>
    </message>
    <message>
        <source>MPC list of comets</source>
        <translation>MPC の彗星リスト</translation>
    </message>
    <message>
        <source>In the scenario already, and kept as they are: %1. To take the table&apos;s figures, choose to replace them (--existing replace).</source>
        <translation>次の天体はすでにシナリオにあるため、そのままにします: %1。表の値を使うには、置き換えを選んでください (--existing replace)。</translation>
    </message>
    <message>
        <source>The table&apos;s figures replace those of: %1.</source>
        <translation>次の天体を表の値で置き換えました: %1。</translation>
    </message>
    <message>
        <source>This format takes G as 6.67e-11, so the masses are made 0.064% smaller to match.</source>
        <translation>この形式は G を 6.67e-11 とするため、それに合わせて質量を 0.064% 小さくします。</translation>
    </message>
    <message>
        <source>the column “%1” is not used, but may hold what the table lacks: %2. Say what it holds: in the preview, or with --columns &quot;%1=%3&quot; or --columns &quot;%1=ignore&quot;.</source>
        <translation>列「%1」は使われていませんが、表に欠けている「%2」かもしれません。プレビューで、または --columns &quot;%1=%3&quot; か --columns &quot;%1=ignore&quot; で内容を指定してください。</translation>
    </message>
    <message>
        <source>read in SI, “%1” is at %2 and moves at %3 about a mass of %4, which makes no physical sense. Give the units: in the header, in the preview, or with --units, as in au,d,Msun or nbody. --units si keeps the figures as they are.</source>
        <translation>SI で読むと、「%1」は質量 %4 の天体から %2 の位置を %3 で動くことになり、物理的に不自然です。見出し、プレビュー、または --units (au,d,Msun や nbody など) で単位を指定してください。--units si なら数値をそのまま使います。</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 ほか %2 件</translation>
    </message>
    <message>
        <source>a vector needs 3 numbers, not %1.</source>
        <translation>ベクトルには 3 個の数値が必要ですが、%1 個です。</translation>
    </message>
    <message>
        <source>it does not start with the number of particles.</source>
        <translation>先頭に粒子数がありません。</translation>
    </message>
    <message>
        <source>its lines do not make up the %1 particles that it promises.</source>
        <translation>行数が、記載された粒子数 %1 と合いません。</translation>
    </message>
    <message>
        <source>Particle %1</source>
        <translation>粒子 %1</translation>
    </message>
    <message>
        <source>the central GM of %1 fits none of the usual units. Give them: in the preview, or with --units, as in --units au,d.</source>
        <translation>中心天体の GM (%1) は、通常のどの単位にも合いません。プレビューで、または --units au,d のように --units で単位を指定してください。</translation>
    </message>
    <message>
        <source>The central GM is 1, so the file is read without units (G = 1).</source>
        <translation>中心天体の GM が 1 なので、単位なし (G = 1) として読み込みます。</translation>
    </message>
    <message>
        <source>The file names no units. By its central GM, they are %1 and %2.</source>
        <translation>ファイルに単位がありません。中心天体の GM から、%1 と %2 と判断します。</translation>
    </message>
    <message>
        <source>The central body&apos;s oblateness is left out, because its radius is not given.</source>
        <translation>中心天体の半径がないため、扁平の効果は省きます。</translation>
    </message>
    <message>
        <source>this Horizons reply holds no table.</source>
        <translation>この Horizons の応答には表がありません。</translation>
    </message>
    <message>
        <source>“%1” is no unit of length, time or mass. Write nbody, si, or a list like au,d,Msun.</source>
        <translation>「%1」は長さ、時間、質量の単位ではありません。nbody、si、または au,d,Msun のようなリストを書いてください。</translation>
    </message>
    <message>
        <source>this is a spreadsheet&apos;s own file. Copy its cells and paste them into the bodies table, or save it as CSV.</source>
        <translation>これは表計算ソフト固有のファイルです。セルをコピーして天体の表に貼り付けるか、CSV で保存してください。</translation>
    </message>
    <message>
        <source>this file is compressed. Unpack it first.</source>
        <translation>このファイルは圧縮されています。先に展開してください。</translation>
    </message>
    <message>
        <source>Also read, from the same folder: %1.</source>
        <translation>同じフォルダーから次のファイルも読み込みました: %1。</translation>
    </message>
    <message>
        <source>the %1 beside it does not have the header that Mercury6 gives that file. Correct it, or move it away.</source>
        <translation>同じフォルダーの %1 に Mercury6 所定のヘッダーがありません。修正するか、別の場所に移してください。</translation>
    </message>
    <message>
        <source>There is no body number %1.</source>
        <translation>%1 番の天体はありません。</translation>
    </message>
    <message>
        <source>Station</source>
        <translation>ステーション</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>使わない</translation>
    </message>
    <message>
        <source>Mass per area</source>
        <translation>面密度</translation>
    </message>
    <message>
        <source>Takes the place of the mass.</source>
        <translation>質量の代わりに使われます。</translation>
    </message>
    <message>
        <source>Stretch stiffness</source>
        <translation>引張剛性</translation>
    </message>
    <message>
        <source>Force per width, over strain, along the threads. Takes the place of k, on any grid.</source>
        <translation>糸の方向の、幅あたりの力をひずみで割った値。格子によらず k の代わりに使われます。</translation>
    </message>
    <message>
        <source>Shear stiffness</source>
        <translation>せん断剛性</translation>
    </message>
    <message>
        <source>Force per width, over the angle of shear in radians. Takes the place of α, on any grid.</source>
        <translation>幅あたりの力をせん断角（ラジアン）で割った値。格子によらず α の代わりに使われます。</translation>
    </message>
    <message>
        <source>Bend stiffness</source>
        <translation>曲げ剛性</translation>
    </message>
    <message>
        <source>Moment per width, over curvature. Takes the place of β, on any grid.</source>
        <translation>幅あたりのモーメントを曲率で割った値。格子によらず β の代わりに使われます。</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>タイトル</translation>
    </message>
    <message>
        <source>The step&apos;s heading.</source>
        <translation>ステップの見出し。</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>本文</translation>
    </message>
    <message>
        <source>What to look at, and what to try.</source>
        <translation>見るべき点と、試してみること。</translation>
    </message>
    <message>
        <source>Panel</source>
        <translation>パネル</translation>
    </message>
    <message>
        <source>The panel that is shown beside the text.</source>
        <translation>本文の横に表示するパネル。</translation>
    </message>
    <message>
        <source>Bodies</source>
        <translation>天体</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>プロパティ</translation>
    </message>
    <message>
        <source>Plots</source>
        <translation>グラフ</translation>
    </message>
    <message>
        <source>Integrator lab</source>
        <translation>積分法ラボ</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>イベント</translation>
    </message>
    <message>
        <source>Forces</source>
        <translation>力</translation>
    </message>
    <message>
        <source>Mission</source>
        <translation>ミッション</translation>
    </message>
    <message>
        <source>Go to its time</source>
        <translation>この時刻へ移動</translation>
    </message>
    <message>
        <source>Otherwise the run stays where it is.</source>
        <translation>オフなら、時刻は現在のままです。</translation>
    </message>
    <message>
        <source>Start playing</source>
        <translation>再生を開始</translation>
    </message>
    <message>
        <source>Otherwise the step begins paused.</source>
        <translation>オフなら、ステップは一時停止の状態で始まります。</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>デバイス</translation>
    </message>
    <message>
        <source>What computes the motion. The choice is not saved.</source>
        <translation>運動の計算に使うデバイス。この選択は保存されません。</translation>
    </message>
    <message>
        <source>Processor</source>
        <translation>プロセッサ</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>GPU number</source>
        <translation>GPU の番号</translation>
    </message>
    <message>
        <source>Which one, from 0, if there are several.</source>
        <translation>複数ある場合にどれを使うか（0 から）。</translation>
    </message>
    <message>
        <source>GPU precision</source>
        <translation>GPU の精度</translation>
    </message>
    <message>
        <source>Mixed precision gives gravity six digits, and suits consumer cards.</source>
        <translation>混合精度では重力が 6 桁になり、民生用カードに向いています。</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>倍精度</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>混合精度</translation>
    </message>
    <message>
        <source>The Earth&apos;s (IAU 2000)</source>
        <translation>地球 (IAU 2000)</translation>
    </message>
    <message>
        <source>Minor perturber</source>
        <translation>小摂動天体</translation>
    </message>
    <message>
        <source>Does not pull other minor bodies, and feels only the force terms that name it.</source>
        <translation>ほかの小摂動天体を引かず、この天体を名指しした力の項だけを受けます。</translation>
    </message>
    <message>
        <source>Plot against</source>
        <translation>グラフの横軸</translation>
    </message>
    <message>
        <source>The quantity along the plot&apos;s x axis, or “time”.</source>
        <translation>グラフの x 軸にとる量、または「time」。</translation>
    </message>
    <message>
        <source>Across bodies</source>
        <translation>天体ごとに表示</translation>
    </message>
    <message>
        <source>Plots one point for each body, as it is now.</source>
        <translation>各天体の現在の値を 1 点ずつ描きます。</translation>
    </message>
    <message>
        <source>Ellipse, foci and apsides</source>
        <translation>楕円、焦点、近点と遠点</translation>
    </message>
    <message>
        <source>Draws the geometry of the selected body&apos;s orbit.</source>
        <translation>選択した天体の軌道の幾何を描きます。</translation>
    </message>
    <message>
        <source>Swept areas</source>
        <translation>掃いた面積</translation>
    </message>
    <message>
        <source>Divides the selected body&apos;s orbit into sectors of equal time.</source>
        <translation>選択した天体の軌道を、等しい時間の扇形に分けます。</translation>
    </message>
    <message>
        <source>Sectors</source>
        <translation>扇形の数</translation>
    </message>
    <message>
        <source>How many sectors one period is divided into.</source>
        <translation>1 周期をいくつの扇形に分けるか。</translation>
    </message>
    <message>
        <source>Ruler</source>
        <translation>定規</translation>
    </message>
    <message>
        <source>A drag measures a distance. Its ends hold on to bodies.</source>
        <translation>ドラッグで距離を測ります。両端は天体に吸着します。</translation>
    </message>
    <message>
        <source>Stopwatch</source>
        <translation>ストップウォッチ</translation>
    </message>
    <message>
        <source>Measures simulated time.</source>
        <translation>シミュレーション内の時間を測ります。</translation>
    </message>
    <message>
        <source>Predicted path</source>
        <translation>予測経路</translation>
    </message>
    <message>
        <source>Draws where the selected body will go, with its burns.</source>
        <translation>選択した天体の今後の経路を、噴射も含めて描きます。</translation>
    </message>
    <message>
        <source>Destination</source>
        <translation>目的地</translation>
    </message>
    <message>
        <source>The body to which the closest approach is predicted.</source>
        <translation>最接近を予測する相手の天体。</translation>
    </message>
    <message>
        <source>Marks L1 to L5 of the rotating pair, or of the selected body and its parent.</source>
        <translation>回転系の 2 天体、または選択した天体とその母天体の L1 から L5 を示します。</translation>
    </message>
    <message>
        <source>Effective potential</source>
        <translation>有効ポテンシャル</translation>
    </message>
    <message>
        <source>Draws contours of the pair&apos;s gravity and centrifugal force together.</source>
        <translation>2 天体の重力と遠心力を合わせた等高線を描きます。</translation>
    </message>
    <message>
        <source>Zero-velocity curve</source>
        <translation>ゼロ速度曲線</translation>
    </message>
    <message>
        <source>Draws the boundary that the selected body cannot cross in the rotating frame.</source>
        <translation>選択した天体が回転系で越えられない境界を描きます。</translation>
    </message>
    <message>
        <source>Hill spheres</source>
        <translation>ヒル球</translation>
    </message>
    <message>
        <source>Draws the region in which each body can hold a satellite.</source>
        <translation>各天体が衛星を保持できる領域を描きます。</translation>
    </message>
    <message>
        <source>Stand on</source>
        <translation>観測地の天体</translation>
    </message>
    <message>
        <source>Shows the sky from this body&apos;s surface, looking at the followed body.</source>
        <translation>この天体の表面から、追跡中の天体の方向の空を表示します。</translation>
    </message>
    <message>
        <source>Latitude</source>
        <translation>緯度</translation>
    </message>
    <message>
        <source>Of the place on the surface, to the north.</source>
        <translation>表面の観測地の緯度 (北が正)。</translation>
    </message>
    <message>
        <source>Longitude</source>
        <translation>経度</translation>
    </message>
    <message>
        <source>Of the place on the surface, to the east.</source>
        <translation>表面の観測地の経度 (東が正)。</translation>
    </message>
    <message>
        <source>Magnification</source>
        <translation>倍率</translation>
    </message>
    <message>
        <source>Of the view from a surface.</source>
        <translation>表面から見るときの倍率。</translation>
    </message>
    <message>
        <source>the tree cannot leave out the pulls between minor bodies. Set gravity to direct.</source>
        <translation>ツリー法では小天体どうしの引力を省けません。重力を direct にしてください。</translation>
    </message>
    <message>
        <source>%1 cannot leave out the pulls between minor bodies. Choose ias15 or hybrid.</source>
        <translation>%1 では小天体どうしの引力を省けません。ias15 か hybrid を選んでください。</translation>
    </message>
    <message>
        <source>%1 takes at most %2 pairs of bodies that attract each other.</source>
        <translation>%1 が扱える引き合う天体の組は %2 組までです。</translation>
    </message>
    <message>
        <source>Taylor series</source>
        <translation>テイラー級数</translation>
    </message>
    <message>
        <source>Own force</source>
        <translation>独自の力</translation>
    </message>
    <message>
        <source>Contact</source>
        <translation>接触</translation>
    </message>
    <message>
        <source>“%1” needs a “radius” for this force.</source>
        <translation>この力には「%1」の「radius」が必要です。</translation>
    </message>
    <message>
        <source>%1 is below the ground. Turn collisions on to end its fall there.</source>
        <translation>%1 が地表より下にあります。地表で落下を止めるには衝突をオンにしてください。</translation>
    </message>
    <message>
        <source>Atmospheric drag</source>
        <translation>大気抵抗</translation>
    </message>
    <message>
        <source>Quadratic drag in an exponential atmosphere that turns with its planet.</source>
        <translation>惑星とともに回転する指数関数的な大気による、速度の 2 乗に比例する抵抗。</translation>
    </message>
    <message>
        <source>The body that has the atmosphere.</source>
        <translation>大気をもつ天体。</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>密度</translation>
    </message>
    <message>
        <source>Of the air at the source&apos;s radius.</source>
        <translation>源の半径の位置での大気の密度。</translation>
    </message>
    <message>
        <source>Scale height</source>
        <translation>スケールハイト</translation>
    </message>
    <message>
        <source>The rise over which the density falls by a factor of e.</source>
        <translation>密度が 1/e になる高度差。</translation>
    </message>
    <message>
        <source>Area over mass</source>
        <translation>面積質量比</translation>
    </message>
    <message>
        <source>The area includes the drag coefficient.</source>
        <translation>面積には抗力係数を含めます。</translation>
    </message>
    <message>
        <source>Figure of %1</source>
        <translation>%1 の形状</translation>
    </message>
    <message>
        <source>“%1” has a J2, J4 or C22, but no radius to which it refers.</source>
        <translation>「%1」には J2、J4 または C22 がありますが、基準となる半径がありません。</translation>
    </message>
    <message>
        <source>Mass change</source>
        <translation>質量変化</translation>
    </message>
    <message>
        <source>Mass that is lost or gained evenly in all directions, as in a star&apos;s wind.</source>
        <translation>恒星風のように、全方向に均等に失われる、または加わる質量。</translation>
    </message>
    <message>
        <source>Time scale</source>
        <translation>時間スケール</translation>
    </message>
    <message>
        <source>The mass goes as exp(t / τ). A negative time loses it.</source>
        <translation>質量は exp(t / τ) で変化します。負の時間なら減少します。</translation>
    </message>
    <message>
        <source>No change</source>
        <translation>変化なし</translation>
    </message>
    <message>
        <source>“%1” orbits nothing, so it cannot migrate.</source>
        <translation>「%1」は何も周回していないため、軌道移動できません。</translation>
    </message>
    <message>
        <source>Migration</source>
        <translation>軌道移動</translation>
    </message>
    <message>
        <source>Time scale of a</source>
        <translation>a の時間スケール</translation>
    </message>
    <message>
        <source>The semi-major axis goes as exp(t / τ). A negative time shrinks it.</source>
        <translation>軌道長半径は exp(t / τ) で変化します。負の時間なら縮みます。</translation>
    </message>
    <message>
        <source>Time scale of e</source>
        <translation>e の時間スケール</translation>
    </message>
    <message>
        <source>The eccentricity goes as exp(t / τ). A negative time damps it.</source>
        <translation>離心率は exp(t / τ) で変化します。負の時間なら減衰します。</translation>
    </message>
    <message>
        <source>the astronomical unit</source>
        <translation>天文単位</translation>
    </message>
    <message>
        <source>Non-gravitational</source>
        <translation>非重力効果</translation>
    </message>
    <message>
        <source>A comet&apos;s jets or an asteroid&apos;s Yarkovsky drift, as JPL lists them.</source>
        <translation>JPL が掲載する形式の、彗星のジェットや小惑星のヤルコフスキー効果。</translation>
    </message>
    <message>
        <source>The body that shines.</source>
        <translation>光を放つ天体。</translation>
    </message>
    <message>
        <source>The radial acceleration at 1 au.</source>
        <translation>1 au での動径方向の加速度。</translation>
    </message>
    <message>
        <source>The transverse acceleration at 1 au.</source>
        <translation>1 au での横方向の加速度。</translation>
    </message>
    <message>
        <source>The normal acceleration at 1 au.</source>
        <translation>1 au での法線方向の加速度。</translation>
    </message>
    <message>
        <source>Law</source>
        <translation>法則</translation>
    </message>
    <message>
        <source>How the acceleration falls with distance.</source>
        <translation>距離とともに加速度がどう減るか。</translation>
    </message>
    <message>
        <source>Inverse square</source>
        <translation>逆 2 乗</translation>
    </message>
    <message>
        <source>Water ice</source>
        <translation>水の氷</translation>
    </message>
    <message>
        <source>Fixed potential</source>
        <translation>固定ポテンシャル</translation>
    </message>
    <message>
        <source>The field of a galaxy or cluster, fixed about the origin.</source>
        <translation>原点に固定された、銀河や星団の重力場。</translation>
    </message>
    <message>
        <source>How its mass is spread.</source>
        <translation>質量の分布のしかた。</translation>
    </message>
    <message>
        <source>The whole mass; for NFW, 4π times the scale density times the scale cubed.</source>
        <translation>全質量。NFW では 4π × 特性密度 × スケールの 3 乗。</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>スケール</translation>
    </message>
    <message>
        <source>The scale radius.</source>
        <translation>スケール半径。</translation>
    </message>
    <message>
        <source>The scale height of a Miyamoto-Nagai disc.</source>
        <translation>宮本・永井円盤のスケールハイト。</translation>
    </message>
    <message>
        <source>Pointer</source>
        <translation>ポインター</translation>
    </message>
    <message>
        <source>the speed of light</source>
        <translation>光速</translation>
    </message>
    <message>
        <source>Radiation</source>
        <translation>放射</translation>
    </message>
    <message>
        <source>Radiation pressure, and the Poynting-Robertson drag that takes dust inward.</source>
        <translation>放射圧と、塵を内側へ落とすポインティング・ロバートソン効果。</translation>
    </message>
    <message>
        <source>The ratio of the pressure to the source&apos;s gravity.</source>
        <translation>源の重力に対する放射圧の比。</translation>
    </message>
    <message>
        <source>this force needs %1, so the scenario needs real units.</source>
        <translation>この力には%1が必要なため、シナリオには実際の単位が必要です。</translation>
    </message>
    <message>
        <source>must name a body.</source>
        <translation>天体の名前を指定してください。</translation>
    </message>
    <message>
        <source>“%1” is the source of this force, and cannot feel it.</source>
        <translation>「%1」はこの力の源なので、この力を受けられません。</translation>
    </message>
    <message>
        <source>Thrust</source>
        <translation>推力</translation>
    </message>
    <message>
        <source>A steady push along the velocity about the parent.</source>
        <translation>親天体に対する速度の向きへの一定の加速。</translation>
    </message>
    <message>
        <source>A negative one brakes.</source>
        <translation>負の値なら減速します。</translation>
    </message>
    <message>
        <source>Starts at</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Ends at</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>“%1” needs a “mass” for this force.</source>
        <translation>この力には「%1」の「mass」が必要です。</translation>
    </message>
    <message>
        <source>“%1” has a “moment_of_inertia”, so its pole cannot also follow a model or precess.</source>
        <translation>「%1」には「moment_of_inertia」があるため、極をモデルに従わせたり歳差させたりできません。</translation>
    </message>
    <message>
        <source>Tide</source>
        <translation>潮汐</translation>
    </message>
    <message>
        <source>The tides that the bodies raise on the source, which lag by a constant time.</source>
        <translation>天体が源に起こす、一定時間だけ遅れる潮汐。</translation>
    </message>
    <message>
        <source>The body that is deformed. It needs a radius, a pole and a spin period.</source>
        <translation>変形する天体。半径、極、自転周期が必要です。</translation>
    </message>
    <message>
        <source>Love number k2</source>
        <translation>ラブ数 k2</translation>
    </message>
    <message>
        <source>How much the source yields: 0.3 for the Earth, 1.5 for a uniform fluid.</source>
        <translation>源の変形しやすさ。地球は 0.3、一様な流体は 1.5 です。</translation>
    </message>
    <message>
        <source>Lag</source>
        <translation>遅れ</translation>
    </message>
    <message>
        <source>The time by which the bulge trails its cause.</source>
        <translation>膨らみが原因より遅れる時間。</translation>
    </message>
    <message>
        <source>the “rotation” of “%1” needs a scenario with an epoch and real units.</source>
        <translation>「%1」の「rotation」には、元期と実単位のあるシナリオが必要です。</translation>
    </message>
    <message>
        <source>At %1, %2 gains an error of %3 of its orbit in each turn, and no method does better.</source>
        <translation>%1 の時点で、%2 には 1 周ごとに軌道の %3 の誤差が生じます。これより良い積分法はありません。</translation>
    </message>
    <message>
        <source>From %1, a step of %2 is too long for the motion of %3 about %4, which needs %5 or less.</source>
        <translation>%1 以降、時間刻み %2 は %4 のまわりの %3 の運動には長すぎます。%5 以下が必要です。</translation>
    </message>
    <message>
        <source>%1 passes %2 too quickly for the step, so their paths after it may be wrong.</source>
        <translation>%1 が %2 のそばを時間刻みに対して速く通過するため、その後の軌跡は誤っている可能性があります。</translation>
    </message>
    <message>
        <source>The run stopped at %1: no motion of “%2” before its burn leads to the one after it.</source>
        <translation>%1 で実行が停止しました: 噴射後の運動につながる「%2」の噴射前の運動がありません。</translation>
    </message>
    <message>
        <source>in one step the cloth sweeps through too much of itself. Try a step of %1.</source>
        <translation>1 ステップの間に布が自身の広すぎる範囲を横切ります。ステップを %1 にしてみてください。</translation>
    </message>
    <message>
        <source>A step of %1 is too long for this cloth, so it is cut to %2.</source>
        <translation>ステップ %1 はこの布には長すぎるため、%2 に縮めました。</translation>
    </message>
    <message>
        <source>The links are too stiff for this step, and act with %1% of their stiffness. A step of %2 gives them all of it.</source>
        <translation>リンクがこのステップには硬すぎるため、ばね定数の %1% で働いています。ステップを %2 にすると本来の値になります。</translation>
    </message>
    <message>
        <source>Under %1 the GPU moves only test particles, and only without force terms, so the processor does all of this run.</source>
        <translation>%1 で GPU が動かせるのは、力の項がない場合のテスト粒子だけです。この実行はすべてプロセッサが計算します。</translation>
    </message>
    <message>
        <source>The GPU has no kernels for %1, so the processor does all of this run.</source>
        <translation>GPU には %1 用のカーネルがないため、この実行はすべてプロセッサが計算します。</translation>
    </message>
    <message>
        <source>The GPU computes only Newton&apos;s gravity in this run, and the processor all else.</source>
        <translation>この実行で GPU が計算するのはニュートン重力だけで、残りはプロセッサが計算します。</translation>
    </message>
    <message>
        <source>%1 The run stands at its last good state, at %2, and can go on from there on the processor.</source>
        <translation>%1 実行は最後の正常な状態（%2）で止まっており、そこからプロセッサで続けられます。</translation>
    </message>
    <message>
        <source>This scenario may run faster on the GPU “%1”.</source>
        <translation>このシナリオは GPU「%1」で速くなる可能性があります。</translation>
    </message>
    <message>
        <source>Bodies without mass do not collide with each other. Give them a small mass if they should.</source>
        <translation>質量のない天体どうしは衝突しません。衝突させるには小さな質量を与えてください。</translation>
    </message>
    <message>
        <source>Without softening, close passes among so many bodies are not followed. Set a softening length, or choose hybrid.</source>
        <translation>ソフトニングなしでは、これほど多くの天体の接近は追跡されません。ソフトニング長を設定するか、hybrid を選んでください。</translation>
    </message>
    <message>
        <source>The quickest bodies would go round too many times in a step of %1, so it is cut to %2.</source>
        <translation>時間刻み %1 では最も速い天体の周回数が多すぎるため、%2 に短縮しました。</translation>
    </message>
    <message>
        <source>%1 and %2 are so far from the origin that their positions hold only to %3 of the distance between them.</source>
        <translation>%1 と %2 は原点から遠すぎるため、位置の精度は両者の距離の %3 しかありません。</translation>
    </message>
    <message>
        <source>The run cannot finish: “%1” and “%2” go round each other every %3, which is %4 times by its end. Make them one body, or run for less time.</source>
        <translation>この実行は終わりません: 「%1」と「%2」は %3 ごとに互いを周回し、終了までに %4 周します。1 つの天体にまとめるか、期間を短くしてください。</translation>
    </message>
    <message>
        <source>The run cannot finish: at a step of %1 it would take %2 steps. Take a longer step, or run for less time.</source>
        <translation>この実行は終わりません: 時間刻み %1 では %2 ステップかかります。時間刻みを長くするか、期間を短くしてください。</translation>
    </message>
    <message>
        <source>The run stopped at %1: the tree&apos;s force has small jumps, which an adaptive method tries to follow. Set gravity to direct, or choose leapfrog.</source>
        <translation>%1 で実行が停止しました: ツリー法の力には小さな跳びがあり、適応刻みの積分法がそれを追おうとします。重力を direct にするか、leapfrog を選んでください。</translation>
    </message>
    <message>
        <source>The run stopped at %1: the force terms on “%2” change too fast for any step to follow.</source>
        <translation>%1 で実行が停止しました: 「%2」にはたらく力の変化が速すぎて、どの時間刻みでも追えません。</translation>
    </message>
    <message>
        <source>%1: “%2” has merged at %3, so its burn does not happen.</source>
        <translation>%1: 「%2」は %3 に合体したため、噴射は行われません。</translation>
    </message>
    <message>
        <source>The energy is off by over %1%, so this run cannot be trusted. Try a shorter step, or ias15.</source>
        <translation>エネルギーが %1% 以上ずれているため、この計算は信頼できません。時間刻みを短くするか、ias15 を試してください。</translation>
    </message>
    <message>
        <source>%1, on %2</source>
        <translation>%1、%2 で計算</translation>
    </message>
    <message>
        <source>is not a number, so its values have to be listed.</source>
        <translation>数値ではないため、値を列挙する必要があります。</translation>
    </message>
    <message>
        <source>has no definite value here. Give the mean too, as in MEAN~SIGMA.</source>
        <translation>ここでは値が定まりません。MEAN~SIGMA の形で平均も指定してください。</translation>
    </message>
    <message>
        <source>A covariance needs a row of keys, and then a symmetric, positive definite matrix.</source>
        <translation>共分散には、キーの行と、それに続く正定値対称行列が必要です。</translation>
    </message>
    <message>
        <source>--vary needs KEY=FROM:TO:COUNT or KEY=A,B,C, not “%1”.</source>
        <translation>--vary には「%1」ではなく、KEY=FROM:TO:COUNT または KEY=A,B,C を指定してください。</translation>
    </message>
    <message>
        <source>has no values.</source>
        <translation>値がありません。</translation>
    </message>
    <message>
        <source>Clones need both a count and something to scatter.</source>
        <translation>クローンには、個数とばらつかせる値の両方が必要です。</translation>
    </message>
    <message>
        <source>--scatter needs KEY=SIGMA, KEY=MEAN~SIGMA or KEY=FROM:TO, not “%1”.</source>
        <translation>--scatter には「%1」ではなく、KEY=SIGMA、KEY=MEAN~SIGMA、KEY=FROM:TO のいずれかを指定してください。</translation>
    </message>
    <message>
        <source>“%1” is not a measure. %2</source>
        <translation>「%1」という測定量はありません。%2</translation>
    </message>
    <message>
        <source>%1 depends on events that the scenario does not look for. Set: %2.</source>
        <translation>%1 は、このシナリオが検出しないイベントに依存します。次を設定してください: %2。</translation>
    </message>
    <message>
        <source>A scan takes at most %1 runs.</source>
        <translation>スキャンの計算数は最大 %1 です。</translation>
    </message>
    <message>
        <source>%1 is named twice.</source>
        <translation>%1 が 2 回指定されています。</translation>
    </message>
    <message>
        <source>A scan needs something to measure.</source>
        <translation>スキャンには測定量が必要です。</translation>
    </message>
    <message>
        <source>%1 is not a whole table of a scan.</source>
        <translation>%1 はスキャンの完全な表ではありません。</translation>
    </message>
    <message>
        <source>%1 is a shard of another scan.</source>
        <translation>%1 は別のスキャンのシャードです。</translation>
    </message>
    <message>
        <source>--shard needs K/N, with K from 0 to N - 1, not “%1”.</source>
        <translation>--shard には「%1」ではなく、K/N (K は 0 から N - 1) を指定してください。</translation>
    </message>
    <message>
        <source>Another scan is writing %1.</source>
        <translation>別のスキャンが %1 に書き込んでいます。</translation>
    </message>
    <message>
        <source>%1 holds rows of another scan. Delete it, or name another file.</source>
        <translation>%1 には別のスキャンの行があります。削除するか、別のファイルを指定してください。</translation>
    </message>
    <message>
        <source>Run %1 is missing: a shard is not among these, or was cut short.</source>
        <translation>計算 %1 がありません。シャードが足りないか、途中で切れています。</translation>
    </message>
    <message>
        <source>%1 repeats run %2.</source>
        <translation>%1 で計算 %2 が重複しています。</translation>
    </message>
    <message>
        <source>Without their .shard files, it is not certain that these are all the shards of one scan.</source>
        <translation>.shard ファイルがないため、これらが 1 つのスキャンの全シャードかどうかは確認できません。</translation>
    </message>
    <message>
        <source>Horizons measures it from another centre than %1.</source>
        <translation>Horizons は %1 とは別の中心から測っています。</translation>
    </message>
    <message>
        <source>the others are placed from it.</source>
        <translation>ほかの天体はこの天体を基準に配置されます。</translation>
    </message>
    <message>
        <source>it orbits neither the Sun nor a planet.</source>
        <translation>太陽も惑星も周回していません。</translation>
    </message>
    <message>
        <source>%1 has had too many requests (429). Wait a little, and try again.</source>
        <translation>%1 へのリクエストが多すぎます (429)。少し待ってから再試行してください。</translation>
    </message>
    <message>
        <source>The mesh keeps its data in another file, which is not read. Export it as one .glb file.</source>
        <translation>メッシュのデータが別のファイルにあり、それは読み込みません。1 つの .glb ファイルとしてエクスポートしてください。</translation>
    </message>
    <message>
        <source>This build of Orrery has no Assimp, so it cannot read mesh files.</source>
        <translation>この Orrery は Assimp なしでビルドされているため、メッシュファイルを読み込めません。</translation>
    </message>
    <message>
        <source>MEGNO needs a gravity scenario with bodies.</source>
        <translation>MEGNO には、天体のある重力のシナリオが必要です。</translation>
    </message>
    <message>
        <source>MEGNO takes at most %1 bodies.</source>
        <translation>MEGNO で扱える天体は最大 %1 個です。</translation>
    </message>
    <message>
        <source>MEGNO: %1. The motion is chaotic, with a Lyapunov time of about %2.</source>
        <translation>MEGNO: %1。運動はカオス的で、リアプノフ時間は約 %2 です。</translation>
    </message>
    <message>
        <source>MEGNO: %1. No chaos shows in this time.</source>
        <translation>MEGNO: %1。この期間ではカオスは見られません。</translation>
    </message>
    <message>
        <source>MEGNO covers the time up to the first collision, at %1.</source>
        <translation>MEGNO は最初の衝突 (%1) までの期間のものです。</translation>
    </message>
    <message>
        <source>The kinds of event, such as solar-eclipse,rise,set. By default, all.</source>
        <translation>現象の種類 (solar-eclipse,rise,set など)。既定はすべてです。</translation>
    </message>
    <message>
        <source>List only the events of these. By default, the Sun, the Moon and the planets.</source>
        <translation>これらの天体の現象だけを一覧にします。既定は太陽、月、惑星です。</translation>
    </message>
    <message>
        <source>The faintest magnitude of the stars whose occultations are listed; 3 by default.</source>
        <translation>掩蔽を一覧にする恒星の限界等級。既定は 3 です。</translation>
    </message>
    <message>
        <source>The reference is %1, and its own error is about %2.</source>
        <translation>基準は %1 で、その誤差は約 %2 です。</translation>
    </message>
    <message>
        <source>Added “%1”.</source>
        <translation>「%1」を追加しました。</translation>
    </message>
    <message>
        <source>Ask JPL&apos;s small-body service for this orbit and its covariance. May be repeated.</source>
        <translation>JPL の小天体サービスにこの軌道と共分散を問い合わせます。繰り返し指定できます。</translation>
    </message>
    <message>
        <source>A table, or a catalogue of small bodies, exoplanets, stars or satellites.</source>
        <translation>表、または小天体・系外惑星・恒星・人工衛星のカタログ。</translation>
    </message>
    <message>
        <source>Compare the run with the later rows of an ephemeris.</source>
        <translation>実行結果を暦表の以降の行と比較します。</translation>
    </message>
    <message>
        <source>List where bodies are seen from a place.</source>
        <translation>ある場所から天体が見える位置を一覧にします。</translation>
    </message>
    <message>
        <source>List eclipses, oppositions, risings and the like.</source>
        <translation>食、衝、出没などを一覧にします。</translation>
    </message>
    <message>
        <source>Map the transfers between two bodies, and fly the cheapest.</source>
        <translation>2 つの天体の間の遷移を図にし、最も安いものを飛びます。</translation>
    </message>
    <message>
        <source>The bodies to look at. By default, all but the minor ones.</source>
        <translation>見る天体。既定は小摂動体を除くすべてです。</translation>
    </message>
    <message>
        <source>The time between rows.</source>
        <translation>行の時間間隔。</translation>
    </message>
    <message>
        <source>A list of dates, in place of --start, --stop and --every.</source>
        <translation>--start、--stop、--every の代わりに使う日時のリスト。</translation>
    </message>
    <message>
        <source>Add the air&apos;s refraction to the elevation.</source>
        <translation>高度に大気差を加えます。</translation>
    </message>
    <message>
        <source>Write each body&apos;s estimated distance from the exact solution as CSV.</source>
        <translation>各天体の厳密解からの推定距離を CSV で書き出します。</translation>
    </message>
    <message>
        <source>Write the derivatives of the end state by the keys of --by as CSV.</source>
        <translation>--by のキーによる最終状態の微分を CSV で書き出します。</translation>
    </message>
    <message>
        <source>Keys of --set that lead to numbers, such as bodies.Mars.mass.</source>
        <translation>bodies.Mars.mass など、数値を指す --set のキー。</translation>
    </message>
    <message>
        <source>Write the run as a SPICE kernel.</source>
        <translation>計算を SPICE カーネルとして書き出します。</translation>
    </message>
    <message>
        <source>Write the run as a CCSDS Orbit Ephemeris Message.</source>
        <translation>計算を CCSDS の Orbit Ephemeris Message として書き出します。</translation>
    </message>
    <message>
        <source>The bodies that --spk and --oem hold.</source>
        <translation>--spk と --oem に入れる天体。</translation>
    </message>
    <message>
        <source>An option for sbatch that only the merge gets. May be repeated.</source>
        <translation>結合ジョブだけに渡す sbatch のオプション。繰り返し指定できます。</translation>
    </message>
    <message>
        <source>The most shards that Slurm may run together.</source>
        <translation>Slurm が同時に実行できるシャードの最大数。</translation>
    </message>
    <message>
        <source>Write the table to this file.</source>
        <translation>表をこのファイルに書き出します。</translation>
    </message>
    <message>
        <source>An observatory&apos;s code, a town, LONGITUDE,LATITUDE,HEIGHT, the same with @BODY, or a body.</source>
        <translation>天文台コード、都市、経度,緯度,標高、それに @天体 を付けたもの、または天体。</translation>
    </message>
    <message>
        <source>The first date. It is UTC unless it ends in TDB.</source>
        <translation>最初の日時。末尾が TDB でなければ UTC です。</translation>
    </message>
    <message>
        <source>The last date.</source>
        <translation>最後の日時。</translation>
    </message>
    <message>
        <source>The array is set by --slurm N, and --at-once N limits how many shards run together.</source>
        <translation>ジョブ配列は --slurm N で決まり、同時に実行するシャードの数は --at-once N で制限します。</translation>
    </message>
    <message>
        <source>The body to leave.</source>
        <translation>出発する天体。</translation>
    </message>
    <message>
        <source>The body to reach.</source>
        <translation>目的の天体。</translation>
    </message>
    <message>
        <source>The first and last date of departure. They are UTC unless they end in TDB.</source>
        <translation>最初と最後の出発日。末尾が TDB でなければ UTC です。</translation>
    </message>
    <message>
        <source>The shortest and longest flight. By default, a range about Hohmann&apos;s.</source>
        <translation>最短と最長の飛行時間。既定はホーマン遷移の前後の範囲です。</translation>
    </message>
    <message>
        <source>The step of both.</source>
        <translation>両方の刻み。</translation>
    </message>
    <message>
        <source>The most full turns that an arc may make; 0 by default.</source>
        <translation>軌道が回ってよい最大の周回数。既定は 0 です。</translation>
    </message>
    <message>
        <source>Fly the cheapest transfer, and write it as a scenario.</source>
        <translation>最も安い遷移を飛び、シナリオとして書き出します。</translation>
    </message>
    <message>
        <source>The height of the orbit that the craft leaves. By default, a twentieth of the radius.</source>
        <translation>探査機が出発する軌道の高度。既定は半径の 20 分の 1 です。</translation>
    </message>
    <message>
        <source>How near it passes to the destination&apos;s centre. By default, three radii.</source>
        <translation>目的地の中心にどこまで近づくか。既定は半径の 3 倍です。</translation>
    </message>
    <message>
        <source>Add a burn there, into a circular orbit.</source>
        <translation>そこで噴射して円軌道に入ります。</translation>
    </message>
    <message>
        <source>Retrograde Mars</source>
        <translation>火星の逆行</translation>
    </message>
    <message>
        <source>Why Mars turns back among the stars in the winter of 2027, seen from the Earth and from above.</source>
        <translation>2027 年の冬に火星が星々の間を引き返す理由を、地球からと上から見ます。</translation>
    </message>
    <message>
        <source>A wandering star</source>
        <translation>さまよう星</translation>
    </message>
    <message>
        <source>This is the real sky from the Earth, from October 2026. The stars keep their places, but Mars drifts east, to the left, through Cancer and into Leo.

Keep watching. In January it stops, and turns back.</source>
        <translation>2026 年 10 月からの、地球から見た本物の空です。恒星は動きませんが、火星は東 (左) へ、かに座からしし座へと進みます。

そのまま見ていてください。1 月に止まり、引き返します。</translation>
    </message>
    <message>
        <source>The loop</source>
        <translation>ループ</translation>
    </message>
    <message>
        <source>Here is its whole path, with dates. Mars goes backward for 81 days, and is brightest in the middle of them.

Point at the two ends of the loop, and read their right ascensions at the top left. How long is it?</source>
        <translation>これが日付入りの経路の全体です。火星は 81 日間逆行し、その中ごろに最も明るくなります。

ループの両端を指して、左上の赤経を読んでください。長さはどれだけですか？</translation>
    </message>
    <message>
        <source>Seen from above</source>
        <translation>上から見ると</translation>
    </message>
    <message>
        <source>Mars never turns back at all. The Earth, on the inner track, is faster, and overtakes it.

While we pass, Mars seems to slip backward, as a slower car does against the hills.</source>
        <translation>火星が本当に引き返すことはありません。内側を回る地球のほうが速く、火星を追い越すのです。

追い越す間、遅い車が遠くの山に対して下がって見えるように、火星も後戻りして見えます。</translation>
    </message>
    <message>
        <source>Hold the Earth still</source>
        <translation>地球を止める</translation>
    </message>
    <message>
        <source>Now the view stays with the Earth, and the loop is there in space. Ptolemy needed a circle on a circle to draw it.

Mars is nearest at the loop&apos;s inner end, when it is opposite the Sun.</source>
        <translation>視点を地球に固定すると、ループが宇宙空間に現れます。プトレマイオスはこれを描くために、円の上に円を重ねました。

火星はループの内側の端、太陽の反対側に来るときに最も近づきます。</translation>
    </message>
    <message>
        <source>When is the next one?</source>
        <translation>次はいつ？</translation>
    </message>
    <message>
        <source>Press Ctrl+F, and find the next opposition of Mars. How many months after February 2027 is it?

That is how long the Earth takes to gain a whole lap. The new loop has another shape, because the orbit of Mars is tilted.</source>
        <translation>Ctrl+F を押して、火星の次の衝を探してください。2027 年 2 月の何か月後ですか？

それが、地球が 1 周多く回るのにかかる時間です。火星の軌道は傾いているので、次のループは形が違います。</translation>
    </message>
    <message>
        <source>Eclipse at Luxor</source>
        <translation>ルクソールの日食</translation>
    </message>
    <message>
        <source>Over six minutes of totality on 2 August 2027, from the ground and from space.</source>
        <translation>2027 年 8 月 2 日の 6 分を超える皆既を、地上と宇宙から見ます。</translation>
    </message>
    <message>
        <source>A morning in Luxor</source>
        <translation>ルクソールの朝</translation>
    </message>
    <message>
        <source>It is 2 August 2027, and the Sun is climbing over Egypt. The Moon is right beside it, but is lost in the blue, as its dark side faces us.

Drag to look around. Shift+Y takes the daylight away, and brings it back.</source>
        <translation>2027 年 8 月 2 日、エジプトの空に太陽が昇っていきます。月はすぐそばにありますが、暗い面をこちらに向けているので青空に紛れています。

ドラッグで見回せます。Shift+Y で昼の光を消したり戻したりできます。</translation>
    </message>
    <message>
        <source>First contact</source>
        <translation>第 1 接触</translation>
    </message>
    <message>
        <source>At 08:40 UTC the Moon touches the Sun. It needs 82 minutes to cover it, and the sky stays bright until the last few.

The Sun is 400 times as wide as the Moon, and about 400 times as far.</source>
        <translation>08:40 UTC に月が太陽に接します。覆い隠すまでに 82 分かかり、最後の数分まで空は明るいままです。

太陽の直径は月の 400 倍で、距離も約 400 倍です。</translation>
    </message>
    <message>
        <source>Totality</source>
        <translation>皆既</translation>
    </message>
    <message>
        <source>At 10:05 UTC it is twilight at midday. Venus, Mercury and Jupiter are out, and so are the brightest stars.

Here totality lasts 6 minutes and 20 seconds, for the Moon is near the Earth and the Sun is far from it.</source>
        <translation>10:05 UTC、真昼なのに薄明の空です。金星、水星、木星と明るい恒星が見えます。

月が地球に近く、太陽が遠いので、ここでの皆既は 6 分 20 秒続きます。</translation>
    </message>
    <message>
        <source>The shadow from space</source>
        <translation>宇宙から見た影</translation>
    </message>
    <message>
        <source>The Moon&apos;s shadow sweeps from the Atlantic to the Indian Ocean. Only between the red lines is the eclipse total.

The shadow moves east faster than the ground turns, and crosses the Earth in about three hours.</source>
        <translation>月の影は大西洋からインド洋へ走ります。皆既になるのは赤い線の間だけです。

影は地面の自転より速く東へ進み、約 3 時間で地球を横切ります。</translation>
    </message>
    <message>
        <source>And where you live?</source>
        <translation>あなたの町では？</translation>
    </message>
    <message>
        <source>Press Shift+U, and choose a town or type a longitude and a latitude. Then press Ctrl+F, tick the box, and find the solar eclipse there.

How much of the Sun is covered in Paris? And in Cairo, 500 km from Luxor?</source>
        <translation>Shift+U を押し、都市を選ぶか経度と緯度を入力してください。次に Ctrl+F でチェックを入れ、そこでの日食を探します。

パリでは太陽はどれだけ欠けますか？ルクソールから 500 km のカイロでは？</translation>
    </message>
    <message>
        <source>Launch window</source>
        <translation>打ち上げウィンドウ</translation>
    </message>
    <message>
        <source>Read a porkchop map, choose a date in 2028, and fly a craft from the Earth&apos;s orbit to Mars.</source>
        <translation>ポークチョップ図を読み、2028 年の日付を選んで、地球周回軌道から火星へ探査機を飛ばします。</translation>
    </message>
    <message>
        <source>A moving target</source>
        <translation>動く標的</translation>
    </message>
    <message>
        <source>A craft needs some nine months to coast out to Mars, so it must aim at where Mars will be.

That works only if Mars is about 45 degrees ahead of the Earth at launch, as it is once in 26 months.</source>
        <translation>探査機が火星に着くまでには約 9 か月かかるので、火星の未来の位置を狙う必要があります。

それができるのは、打ち上げ時に火星が地球より約 45 度先にあるときだけで、26 か月に一度です。</translation>
    </message>
    <message>
        <source>The porkchop map</source>
        <translation>ポークチョップ図</translation>
    </message>
    <message>
        <source>Each point is a date of departure and a length of flight. Its colour is C3, the energy that the rocket must give. Click around: what does it cost to leave three months late?</source>
        <translation>各点は出発日と飛行時間の組です。色はロケットが与えるべきエネルギー C3 です。クリックしてみましょう。3 か月遅れると、どれだけ必要ですか？</translation>
    </message>
    <message>
        <source>Click in a yellow patch, and press “Fly it”. The map knows only the Sun&apos;s pull, so the burn is first corrected for the Earth, the Moon and the planets.</source>
        <translation>黄色い部分をクリックして「飛ばしてみる」を押してください。図は太陽の引力しか考えていないので、まず地球、月、惑星に合わせて噴射を修正します。</translation>
    </message>
    <message>
        <source>Arrive, or fly past</source>
        <translation>とどまるか、通り過ぎるか</translation>
    </message>
    <message>
        <source>The craft comes in too fast to stay. To keep it, press Ctrl+Z, tick “Brake into orbit” and fly again. Which patch makes the sum of the two burns less?</source>
        <translation>探査機は速すぎてとどまれません。Ctrl+Z を押し、「減速して周回」にチェックを入れて、もう一度飛ばしましょう。2 回の噴射の和が小さいのはどの部分ですか？</translation>
    </message>
    <message>
        <source>is damaged. Delete this key to take the listed state as exact.</source>
        <translation>は壊れています。このキーを削除すると、記載された状態を厳密な値として扱います。</translation>
    </message>
    <message>
        <source>must have a row and a column of numbers for each parameter.</source>
        <translation>パラメーターごとに数値の行と列が必要です。</translation>
    </message>
    <message>
        <source>the kernel is damaged: %1</source>
        <translation>カーネルが壊れています: %1</translation>
    </message>
    <message>
        <source>it is cut short.</source>
        <translation>途中で切れています。</translation>
    </message>
    <message>
        <source>its list of segments makes no sense.</source>
        <translation>セグメントの一覧が不正です。</translation>
    </message>
    <message>
        <source>this kernel is in SPICE&apos;s transfer format. Make it binary with NAIF&apos;s program tobin.</source>
        <translation>このカーネルは SPICE の転送形式です。NAIF のプログラム tobin でバイナリーにしてください。</translation>
    </message>
    <message>
        <source>this is a SPICE kernel of the kind %1, and not an SPK, so it holds no orbits.</source>
        <translation>これは SPK ではなく %1 という種類の SPICE カーネルで、軌道を含みません。</translation>
    </message>
    <message>
        <source>it was copied as text. Download it again as a binary file.</source>
        <translation>テキストとしてコピーされています。バイナリーでダウンロードし直してください。</translation>
    </message>
    <message>
        <source>The ephemeris is too large for one file. Ask for fewer bodies, or less time.</source>
        <translation>暦が 1 つのファイルには大きすぎます。天体か期間を減らしてください。</translation>
    </message>
    <message>
        <source>the segment of the body %1 makes no sense.</source>
        <translation>天体 %1 のセグメントが不正です。</translation>
    </message>
    <message>
        <source>line %1: this is not valid XML.</source>
        <translation>%1 行目: 正しい XML ではありません。</translation>
    </message>
    <message>
        <source>The message&apos;s covariances are not read.</source>
        <translation>メッセージの共分散は読み込みません。</translation>
    </message>
    <message>
        <source>“%1” is missing.</source>
        <translation>「%1」がありません。</translation>
    </message>
    <message>
        <source>a state needs a time, a position and a velocity.</source>
        <translation>状態には時刻、位置、速度が必要です。</translation>
    </message>
    <message>
        <source>CCSDS orbit message</source>
        <translation>CCSDS 軌道メッセージ</translation>
    </message>
    <message>
        <source>Absolute magnitude</source>
        <translation>絶対等級</translation>
    </message>
    <message>
        <source>Slope of the magnitude</source>
        <translation>等級のスロープ</translation>
    </message>
    <message>
        <source>a table has at most %1 columns.</source>
        <translation>表の列は最大 %1 個です。</translation>
    </message>
    <message>
        <source>each entry of “data” must be a list of %1 values, one for each field.</source>
        <translation>「data」の各項目は、フィールドごとに 1 つ、%1 個の値のリストでなければなりません。</translation>
    </message>
    <message>
        <source>its values do not lie between the bars of the header.</source>
        <translation>値がヘッダーの縦線の間に収まっていません。</translation>
    </message>
    <message>
        <source>this VOTable has no rows in plain text. Download it as CSV, or as a plain VOTable.</source>
        <translation>この VOTable にはテキスト形式の行がありません。CSV またはプレーン形式の VOTable でダウンロードしてください。</translation>
    </message>
    <message>
        <source>The table names no law for A1, A2 and A3, so comets take that of water ice, and asteroids the inverse square.</source>
        <translation>表に A1、A2、A3 の法則がないため、彗星には水の氷の法則を、小惑星には逆二乗則を使います。</translation>
    </message>
    <message>
        <source>The star&apos;s mass is not listed, and is taken from its radius and surface gravity.</source>
        <translation>恒星の質量がないため、半径と表面重力から求めます。</translation>
    </message>
    <message>
        <source>the star&apos;s mass is unknown. Export the table with that column: st_mass, star_mass or MSTAR.</source>
        <translation>恒星の質量が不明です。st_mass、star_mass または MSTAR の列を含めて表を書き出してください。</translation>
    </message>
    <message>
        <source>The planets are placed by their times of transit or periastron, at %1.</source>
        <translation>惑星はトランジットまたは近星点通過の時刻に基づき、%1 の位置に置きます。</translation>
    </message>
    <message>
        <source>The table gives no phases for these, so they are spread out and marked approximate: %1.</source>
        <translation>次の天体は表に位相がないため、分散させて概略位置として扱います: %1。</translation>
    </message>
    <message>
        <source>The time of transit or periastron is no whole Julian date, and is not used, for: %1.</source>
        <translation>次の天体のトランジットまたは近星点通過の時刻は完全なユリウス日ではないため、使いません: %1。</translation>
    </message>
    <message>
        <source>The table gives no inclinations, so the planets lie in the xy plane.</source>
        <translation>表に軌道傾斜角がないため、惑星は xy 平面上に置きます。</translation>
    </message>
    <message>
        <source>The xy plane is the sky, and z points to the observer. Nodes are unknown, and taken as 0.</source>
        <translation>xy 平面が天球面で、z は観測者の方向です。昇交点は不明なので 0 とします。</translation>
    </message>
    <message>
        <source>No inclination is known, so %1° is taken for: %2.</source>
        <translation>軌道傾斜角が不明なため、次の天体は %1° とします: %2。</translation>
    </message>
    <message>
        <source>The table lists these as false or retracted, so they are left out: %1.</source>
        <translation>次の天体は表で誤検出または撤回とされているため、省きます: %1。</translation>
    </message>
    <message>
        <source>These rows name no star, and are left out: %1.</source>
        <translation>次の行は恒星名がないため、省きます: %1。</translation>
    </message>
    <message>
        <source>its parallax is not above 0, so its distance is unknown.</source>
        <translation>視差が 0 より大きくないため、距離が不明です。</translation>
    </message>
    <message>
        <source>its declination is beyond a pole.</source>
        <translation>赤緯が極を超えています。</translation>
    </message>
    <message>
        <source>No star has a radial velocity, so 0 is taken, and all are marked approximate.</source>
        <translation>どの星にも視線速度がないため 0 とし、すべて概略位置として扱います。</translation>
    </message>
    <message>
        <source>Stars without a radial velocity: %1. They take that of the others&apos; median motion, and are marked approximate: %2.</source>
        <translation>視線速度のない星: %1 個。ほかの星の運動の中央値から補い、概略位置として扱います: %2。</translation>
    </message>
    <message>
        <source>Masses estimated from brightness, as for single dwarf stars: %1, from %2 to %3 solar masses.</source>
        <translation>単独の主系列星として明るさから推定した質量: %1 個、%2 から %3 太陽質量。</translation>
    </message>
    <message>
        <source>These are faint and blue, and are taken for white dwarfs of %2 solar masses: %1.</source>
        <translation>次の星は暗く青いため、%2 太陽質量の白色矮星とみなします: %1。</translation>
    </message>
    <message>
        <source>These have neither a mass nor a G magnitude, and are given %2 solar masses: %1.</source>
        <translation>次の星は質量も G 等級もないため、%2 太陽質量とします: %1。</translation>
    </message>
    <message>
        <source>Distances are 1 / parallax, from the Sun, so their errors stretch a cluster along the line of sight. The Galaxy&apos;s tide is left out.</source>
        <translation>距離は太陽からの 1 / 視差なので、その誤差で星団は視線方向に伸びます。銀河系の潮汐は含みません。</translation>
    </message>
    <message>
        <source>Stars of the Gaia archive</source>
        <translation>Gaia アーカイブの恒星</translation>
    </message>
    <message>
        <source>These are mean elements, so each state is that of SGP4 at its epoch, good to about a kilometre.</source>
        <translation>平均軌道要素なので、各状態は元期における SGP4 の値です。精度は約 1 km です。</translation>
    </message>
    <message>
        <source>these elements are for another theory than SGP4, or another frame than TEME.</source>
        <translation>この要素は SGP4 以外の理論、または TEME 以外の座標系のものです。</translation>
    </message>
    <message>
        <source>the figures of “%1” are not in their columns. Were its blanks changed?</source>
        <translation>「%1」の数値が所定の桁にありません。空白が変更されていませんか。</translation>
    </message>
    <message>
        <source>the checksum of “%1” should be %2, so a figure has been changed.</source>
        <translation>「%1」のチェックサムは %2 のはずです。数字が変更されています。</translation>
    </message>
    <message>
        <source>its two lines are of different satellites.</source>
        <translation>2 つの行が別々の衛星のものです。</translation>
    </message>
    <message>
        <source>Mean elements of satellites (CCSDS OMM)</source>
        <translation>人工衛星の平均軌道要素 (CCSDS OMM)</translation>
    </message>
    <message>
        <source>Two-line elements</source>
        <translation>2 行軌道要素</translation>
    </message>
    <message>
        <source>the other line of this set is missing.</source>
        <translation>この組のもう一方の行がありません。</translation>
    </message>
    <message>
        <source>it has no name.</source>
        <translation>名前がありません。</translation>
    </message>
    <message>
        <source>MPC list of orbits</source>
        <translation>MPC の軌道一覧</translation>
    </message>
    <message>
        <source>its matrix is not positive definite.</source>
        <translation>行列が正定値ではありません。</translation>
    </message>
    <message>
        <source>The covariance is left out: %1</source>
        <translation>共分散は取り込みません: %1</translation>
    </message>
    <message>
        <source>The orbit was fitted with terms that Orrery cannot apply, and leaves out: %1.</source>
        <translation>この軌道の決定には Orrery が適用できない項が使われています。次の項は省きます: %1。</translation>
    </message>
    <message>
        <source>it is not a whole matrix. Ask the service for cov=mat.</source>
        <translation>完全な行列ではありません。サービスに cov=mat を指定してください。</translation>
    </message>
    <message>
        <source>the frame “%1” is not supported.</source>
        <translation>座標系「%1」には対応していません。</translation>
    </message>
    <message>
        <source>Orbit from JPL&apos;s small-body service</source>
        <translation>JPL の小天体サービスの軌道</translation>
    </message>
    <message>
        <source>Orbit from the MPC</source>
        <translation>MPC の軌道</translation>
    </message>
    <message>
        <source>these mean elements describe no orbit above the ground.</source>
        <translation>この平均軌道要素は地表より上の軌道を表していません。</translation>
    </message>
    <message>
        <source>the time system “%1” is not supported. Use UTC, TAI, GPS, TT or TDB.</source>
        <translation>時刻系「%1」には対応していません。UTC、TAI、GPS、TT、TDB のいずれかを使ってください。</translation>
    </message>
    <message>
        <source>the frame “%1” is not supported. Use an inertial one: EME2000, ICRF, GCRF, TEME, TOD or MOD.</source>
        <translation>座標系「%1」には対応していません。慣性系 (EME2000、ICRF、GCRF、TEME、TOD、MOD) を使ってください。</translation>
    </message>
    <message>
        <source>Unless you add them, the run leaves out air drag, radiation pressure, manoeuvres, and the Earth&apos;s field beyond J2. A low orbit then drifts by kilometres a day.</source>
        <translation>追加しない限り、大気抵抗、放射圧、軌道制御、J2 より高次の地球重力場は計算に含まれません。低軌道では 1 日に数 km ずれます。</translation>
    </message>
    <message>
        <source>%1 (type %2, frame %3)</source>
        <translation>%1 (タイプ %2、座標系 %3)</translation>
    </message>
    <message>
        <source>Only segments of types 1, 2, 3, 13 and 21, in J2000 or its ecliptic, can be read. Left out: %1.</source>
        <translation>読めるのは、J2000 かその黄道座標系でのタイプ 1、2、3、13、21 のセグメントだけです。除外: %1。</translation>
    </message>
    <message>
        <source>SPICE kernel (SPK)</source>
        <translation>SPICE カーネル (SPK)</translation>
    </message>
    <message>
        <source>entry %1: %2</source>
        <translation>項目 %1: %2</translation>
    </message>
    <message>
        <source>a system can be chosen only from a catalogue of exoplanets.</source>
        <translation>系を選べるのは系外惑星のカタログだけです。</translation>
    </message>
    <message>
        <source>This is a trajectory, so only the rows of its last time are used: %1.</source>
        <translation>軌跡のデータなので、最後の時刻の行だけを使います: %1。</translation>
    </message>
    <message>
        <source>These have no row at that time, and are left out: %1.</source>
        <translation>次の天体はその時刻の行がないため、省きます: %1。</translation>
    </message>
    <message>
        <source>Orrery looked for a header that names x and y, or an orbit&apos;s a or q, and for the formats of JPL, the MPC, the exoplanet catalogues, Gaia, CCSDS, two-line elements, Mercury6 and Swift.</source>
        <translation>Orrery は、x と y、または軌道の a か q を含むヘッダーと、JPL、MPC、系外惑星カタログ、Gaia、CCSDS、2 行軌道要素、Mercury6、Swift の形式を探しました。</translation>
    </message>
    <message>
        <source>this seems to be a %1 file, which Orrery does not read. Save its table as CSV.</source>
        <translation>%1 ファイルのようですが、Orrery は読み込めません。表を CSV で保存してください。</translation>
    </message>
    <message>
        <source>this seems to be a list of observations on the sky, and not of orbits. An orbit has to be fitted to them.</source>
        <translation>軌道ではなく、天球上の観測の一覧のようです。先に軌道を決定する必要があります。</translation>
    </message>
    <message>
        <source>this seems to be a web page, perhaps saved in place of a download. Save the table itself, or paste its cells.</source>
        <translation>ウェブページのようです。ダウンロードの代わりに保存されたのかもしれません。表そのものを保存するか、セルを貼り付けてください。</translation>
    </message>
    <message>
        <source>this seems to be XML, but is neither a VOTable nor an orbit message of CCSDS.</source>
        <translation>XML のようですが、VOTable でも CCSDS の軌道メッセージでもありません。</translation>
    </message>
    <message>
        <source>this seems to be JSON with other text above it. Delete that text.</source>
        <translation>JSON の前に別のテキストがあるようです。そのテキストを削除してください。</translation>
    </message>
    <message>
        <source>this seems to be a text kernel of SPICE, which holds constants and no orbits.</source>
        <translation>SPICE のテキストカーネルのようです。定数だけで、軌道を含みません。</translation>
    </message>
    <message>
        <source>this seems to be from Horizons, but it has no rows between $$SOE and $$EOE.</source>
        <translation>Horizons の出力のようですが、$$SOE と $$EOE の間に行がありません。</translation>
    </message>
    <message>
        <source>this seems to be a service&apos;s message, and holds no orbit: %1</source>
        <translation>サービスのメッセージのようで、軌道を含みません: %1</translation>
    </message>
    <message>
        <source>this is JSON with the keys: %1. Orrery looked for a list of rows, and for the replies of JPL&apos;s services, the MPC and the solar-system API.</source>
        <translation>次のキーを持つ JSON です: %1。Orrery は、行のリストと、JPL のサービス、MPC、太陽系 API の応答を探しました。</translation>
    </message>
    <message>
        <source>Say what the columns hold: in the preview, or with --columns, as in --columns mass,x,y,z,vx,vy,vz.</source>
        <translation>各列の内容をプレビューで、または --columns mass,x,y,z,vx,vy,vz のように --columns で指定してください。</translation>
    </message>
    <message>
        <source>this seems to be text with no table of numbers.</source>
        <translation>数値の表を含まないテキストのようです。</translation>
    </message>
    <message>
        <source>this seems to be a table of %1 columns with no header row.</source>
        <translation>ヘッダー行のない %1 列の表のようです。</translation>
    </message>
    <message>
        <source>this seems to be a table of places on the sky. To be read as stars, it needs the columns ra, dec, parallax, pmra and pmdec.</source>
        <translation>天球上の位置の表のようです。恒星として読むには ra、dec、parallax、pmra、pmdec の列が必要です。</translation>
    </message>
    <message>
        <source>this seems to be a table of: %1. None of those places a body.</source>
        <translation>次の列を持つ表のようです: %1。どの列も天体の位置を決めません。</translation>
    </message>
    <message>
        <source>“run”, or the name of a plot of the lab or of the scan.</source>
        <translation>「run」、またはラボやスキャンのグラフの名前。</translation>
    </message>
    <message>
        <source>What is plotted, with spaces in between. Left out, it is as the view says.</source>
        <translation>描く量を空白で区切って指定します。省略するとビューの設定に従います。</translation>
    </message>
    <message>
        <source>The bodies that are plotted. Left out, they are the selected ones.</source>
        <translation>グラフに描く天体。省略すると選択中の天体になります。</translation>
    </message>
    <message>
        <source>The body that they are measured from, in place of their parents.</source>
        <translation>母天体の代わりに基準とする天体。</translation>
    </message>
    <message>
        <source>The names of the curves that are not drawn.</source>
        <translation>描かない曲線の名前。</translation>
    </message>
    <message>
        <source>The line and colour of single curves, each as in “dashed #0072b2 Mars”.</source>
        <translation>個々の曲線の線種と色。例:「dashed #0072b2 Mars」。</translation>
    </message>
    <message>
        <source>Takes the place of the axis&apos;s own label.</source>
        <translation>軸の既定のラベルを置き換えます。</translation>
    </message>
    <message>
        <source>A number, with or without a unit.</source>
        <translation>数値。単位は付けても付けなくてもかまいません。</translation>
    </message>
    <message>
        <source>Logarithmic</source>
        <translation>対数</translation>
    </message>
    <message>
        <source>It stands above the plot.</source>
        <translation>グラフの上に表示されます。</translation>
    </message>
    <message>
        <source>x label</source>
        <translation>x のラベル</translation>
    </message>
    <message>
        <source>y label</source>
        <translation>y のラベル</translation>
    </message>
    <message>
        <source>Right label</source>
        <translation>右軸のラベル</translation>
    </message>
    <message>
        <source>x from</source>
        <translation>x の下限</translation>
    </message>
    <message>
        <source>x to</source>
        <translation>x の上限</translation>
    </message>
    <message>
        <source>y from</source>
        <translation>y の下限</translation>
    </message>
    <message>
        <source>y to</source>
        <translation>y の上限</translation>
    </message>
    <message>
        <source>x scale</source>
        <translation>x の目盛り</translation>
    </message>
    <message>
        <source>y scale</source>
        <translation>y の目盛り</translation>
    </message>
    <message>
        <source>Of the exported figure.</source>
        <translation>エクスポートする図での値です。</translation>
    </message>
    <message>
        <source>Width (cm)</source>
        <translation>幅 (cm)</translation>
    </message>
    <message>
        <source>Height (cm)</source>
        <translation>高さ (cm)</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>フォント</translation>
    </message>
    <message>
        <source>The name of an installed font.</source>
        <translation>インストール済みのフォントの名前。</translation>
    </message>
    <message>
        <source>Font size (pt)</source>
        <translation>文字サイズ (pt)</translation>
    </message>
    <message>
        <source>Line width (pt)</source>
        <translation>線の太さ (pt)</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>線</translation>
    </message>
    <message>
        <source>Varied lines stay apart in black and white.</source>
        <translation>線種を変えると白黒でも区別できます。</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>実線</translation>
    </message>
    <message>
        <source>Varied</source>
        <translation>線種を変える</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>点</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>凡例</translation>
    </message>
    <message>
        <source>Where the curves are named.</source>
        <translation>曲線の名前を表示する位置。</translation>
    </message>
    <message>
        <source>Beside the plot</source>
        <translation>グラフの横</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>左上</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>右上</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>左下</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>右下</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>グリッド</translation>
    </message>
    <message>
        <source>Draws a faint line at each tick.</source>
        <translation>目盛りごとに薄い線を引きます。</translation>
    </message>
    <message>
        <source>What happens when two bodies touch. Automatic merges them, unless gravity is softened.</source>
        <translation>2 つの天体が接触したときの動作。「自動」では、重力のソフトニングがない限り合体します。</translation>
    </message>
    <message>
        <source>Beyond</source>
        <translation>到達距離</translation>
    </message>
    <message>
        <source>Lists any body, bound or not, that passes this distance from the barycentre. 0 lists none.</source>
        <translation>束縛の有無にかかわらず、重心からこの距離を越えた天体を記録します。0 では記録しません。</translation>
    </message>
    <message>
        <source>The direction toward an observer. Lists each body&apos;s passes across the disc of one that it orbits.</source>
        <translation>観測者の方向。各天体が、周回する天体の円盤の前を通過するのを記録します。</translation>
    </message>
    <message>
        <source>The event is always listed. The run can also stop there, or remove the lighter body.</source>
        <translation>イベントは常に記録されます。そこで計算を止めることも、軽いほうの天体を除去することもできます。</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>続行</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>On an approach</source>
        <translation>接近のとき</translation>
    </message>
    <message>
        <source>On a collision</source>
        <translation>衝突のとき</translation>
    </message>
    <message>
        <source>On an escape</source>
        <translation>脱出のとき</translation>
    </message>
    <message>
        <source>On going beyond</source>
        <translation>到達距離を越えたとき</translation>
    </message>
    <message>
        <source>On a transit</source>
        <translation>トランジットのとき</translation>
    </message>
    <message>
        <source>With it, the torques of tides and of J2 change the spin.</source>
        <translation>指定すると、潮汐と J2 のトルクが自転を変えます。</translation>
    </message>
    <message>
        <source>H, from which a minor planet&apos;s brightness is found.</source>
        <translation>小惑星の明るさを求めるための H。</translation>
    </message>
    <message>
        <source>G, which says how the brightness falls with the phase angle.</source>
        <translation>位相角とともに明るさがどう落ちるかを表す G。</translation>
    </message>
    <message>
        <source>Date in the view</source>
        <translation>ビューに日付を表示</translation>
    </message>
    <message>
        <source>Writes the date or time on the view, and so on pictures and video.</source>
        <translation>ビューに日付または時刻を表示します。画像や動画にも入ります。</translation>
    </message>
    <message>
        <source>Error halos</source>
        <translation>誤差のハロー</translation>
    </message>
    <message>
        <source>Draws a ring about each body, as wide as the estimate of its error.</source>
        <translation>各天体のまわりに、推定誤差と同じ大きさの輪を描きます。</translation>
    </message>
    <message>
        <source>The 9,096 stars of the Bright Star Catalogue.</source>
        <translation>輝星星表の 9,096 個の恒星。</translation>
    </message>
    <message>
        <source>The keys of the table&apos;s columns, with spaces in between.</source>
        <translation>表の列のキー。空白で区切ります。</translation>
    </message>
    <message>
        <source>Shown units</source>
        <translation>表示単位</translation>
    </message>
    <message>
        <source>Of length, speed, mass and time in the table and the plots, as in “au km/s Mearth d”.</source>
        <translation>表とグラフで使う長さ、速さ、質量、時間の単位。例:「au km/s Mearth d」。</translation>
    </message>
    <message>
        <source>Horizon</source>
        <translation>地平線</translation>
    </message>
    <message>
        <source>Without it, the sky is seen from the body&apos;s centre, and the stars stand still.</source>
        <translation>オフにすると空を天体の中心から見るので、恒星は動きません。</translation>
    </message>
    <message>
        <source>Daylight</source>
        <translation>昼の光</translation>
    </message>
    <message>
        <source>The Earth&apos;s air turns the sky blue by day, and hides the stars.</source>
        <translation>地球の大気が昼の空を青くし、星を隠します。</translation>
    </message>
    <message>
        <source>Star names</source>
        <translation>恒星の名前</translation>
    </message>
    <message>
        <source>Names the brighter stars in the view from a surface.</source>
        <translation>地表からの眺めで明るい恒星に名前を付けます。</translation>
    </message>
    <message>
        <source>Constellations</source>
        <translation>星座</translation>
    </message>
    <message>
        <source>Draws their figures and names in the view from a surface.</source>
        <translation>地表からの眺めに星座の形と名前を描きます。</translation>
    </message>
    <message>
        <source>Ecliptic</source>
        <translation>黄道</translation>
    </message>
    <message>
        <source>Draws the plane of the orbit that you ride on across the sky.</source>
        <translation>自分が乗っている軌道の面を空に描きます。</translation>
    </message>
    <message>
        <source>Sky grid</source>
        <translation>空の座標線</translation>
    </message>
    <message>
        <source>The coordinates that are drawn on the sky.</source>
        <translation>空に描く座標。</translation>
    </message>
    <message>
        <source>Right ascension and declination</source>
        <translation>赤経と赤緯</translation>
    </message>
    <message>
        <source>Azimuth and elevation</source>
        <translation>方位角と高度</translation>
    </message>
    <message>
        <source>Path against the stars</source>
        <translation>恒星に対する経路</translation>
    </message>
    <message>
        <source>Draws this much of the selected body&apos;s path on the sky, with dates.</source>
        <translation>選択した天体の空での経路を、この期間だけ日付とともに描きます。</translation>
    </message>
    <message>
        <source>Eclipse track</source>
        <translation>日食帯</translation>
    </message>
    <message>
        <source>During an eclipse, draws where the moon&apos;s shadow passes over its planet.</source>
        <translation>食の間、衛星の影が惑星の上を通る場所を描きます。</translation>
    </message>
    <message>
        <source>IAS15 in extended precision</source>
        <translation>拡張精度の IAS15</translation>
    </message>
    <message>
        <source>Inner edge</source>
        <translation>内縁</translation>
    </message>
    <message>
        <source>The semi-major axis at which inward migration stops.</source>
        <translation>内向きの移動が止まる軌道長半径。</translation>
    </message>
    <message>
        <source>Width of the edge</source>
        <translation>内縁の幅</translation>
    </message>
    <message>
        <source>Migration turns outward within this distance of the edge. 0 takes a twentieth of its radius.</source>
        <translation>内縁からこの距離の範囲で移動が外向きに変わります。0 では内縁の半径の 20 分の 1 になります。</translation>
    </message>
    <message>
        <source>Changes the size, eccentricity and tilt of bound orbits, as a disc does.</source>
        <translation>円盤と同じように、束縛軌道の大きさ、離心率、傾きを変えます。</translation>
    </message>
    <message>
        <source>Time scale of i</source>
        <translation>i の時間スケール</translation>
    </message>
    <message>
        <source>The inclination to the xy plane goes as exp(t / τ). A negative time damps it.</source>
        <translation>xy 平面に対する傾斜角は exp(t / τ) で変化します。負の時間では減衰します。</translation>
    </message>
    <message>
        <source>What stays the same while e is damped.</source>
        <translation>e が減衰する間、一定に保たれる量。</translation>
    </message>
    <message>
        <source>The semi-major axis</source>
        <translation>軌道長半径</translation>
    </message>
    <message>
        <source>The angular momentum (Papaloizou and Larwood)</source>
        <translation>角運動量 (Papaloizou と Larwood)</translation>
    </message>
    <message>
        <source>Type I migration</source>
        <translation>タイプ I 移動</translation>
    </message>
    <message>
        <source>The migration and damping of small planets in a disc of gas that lies in the xy plane.</source>
        <translation>xy 平面にあるガス円盤の中での、小さな惑星の移動と減衰。</translation>
    </message>
    <message>
        <source>Surface density</source>
        <translation>面密度</translation>
    </message>
    <message>
        <source>Of the disc, at the reference radius.</source>
        <translation>基準半径での円盤の値。</translation>
    </message>
    <message>
        <source>Aspect ratio</source>
        <translation>アスペクト比</translation>
    </message>
    <message>
        <source>The disc&apos;s scale height over its radius, at the reference radius.</source>
        <translation>基準半径での、円盤のスケールハイトと半径の比。</translation>
    </message>
    <message>
        <source>Reference radius</source>
        <translation>基準半径</translation>
    </message>
    <message>
        <source>Where the density and the aspect ratio are given.</source>
        <translation>密度とアスペクト比を与える位置。</translation>
    </message>
    <message>
        <source>Density slope</source>
        <translation>密度の勾配</translation>
    </message>
    <message>
        <source>The density falls as the radius to this power.</source>
        <translation>密度は半径のこのべき乗で減少します。</translation>
    </message>
    <message>
        <source>Flaring</source>
        <translation>フレア指数</translation>
    </message>
    <message>
        <source>The aspect ratio grows as the radius to this power.</source>
        <translation>アスペクト比は半径のこのべき乗で増加します。</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>自転</translation>
    </message>
    <message>
        <source>“%1” is locked, but orbits nothing.</source>
        <translation>「%1」は同期自転ですが、何も周回していません。</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>「%1」</translation>
    </message>
    <message>
        <source>the elements %1 contradict each other. Leave one out.</source>
        <translation>軌道要素 %1 は互いに矛盾しています。どれか一つを省いてください。</translation>
    </message>
    <message>
        <source>e cos ω</source>
        <translation>e cos ω</translation>
    </message>
    <message>
        <source>The eccentricity times the cosine of the argument of periapsis.</source>
        <translation>離心率と近点引数の余弦の積。</translation>
    </message>
    <message>
        <source>e sin ω</source>
        <translation>e sin ω</translation>
    </message>
    <message>
        <source>The eccentricity times the sine of the argument of periapsis.</source>
        <translation>離心率と近点引数の正弦の積。</translation>
    </message>
    <message>
        <source>The ascending node plus the argument of periapsis.</source>
        <translation>昇交点経度と近点引数の和。</translation>
    </message>
    <message>
        <source>Time of transit</source>
        <translation>トランジット時刻</translation>
    </message>
    <message>
        <source>When the body passes in front of what it orbits, seen from events.transit.</source>
        <translation>events.transit の方向から見て、天体が中心天体の前を通る時刻。</translation>
    </message>
    <message>
        <source>The longitude of periapsis plus the mean anomaly.</source>
        <translation>近点経度と平均近点角の和。</translation>
    </message>
    <message>
        <source>a time of transit “t0” needs the direction to the observer, in “events.transit”.</source>
        <translation>トランジット時刻「t0」には、「events.transit」に観測者の方向が必要です。</translation>
    </message>
    <message>
        <source>this orbit never passes in front of its focus, so it has no time of transit “t0”.</source>
        <translation>この軌道は焦点の前を通らないため、トランジット時刻「t0」はありません。</translation>
    </message>
    <message>
        <source>The links are too viscous for this step, and act with %1% of their viscosity. A step of %2 gives them all of it, as does the method implicit.</source>
        <translation>リンクの粘性がこのステップには大きすぎるため、粘性の %1% しか働きません。ステップを %2 にするか、手法 implicit を使えばすべて働きます。</translation>
    </message>
    <message>
        <source>%1 goes beyond %2</source>
        <translation>%1 が %2 を越える</translation>
    </message>
    <message>
        <source>These bodies stand for a smooth distribution, so no single path is meant to be right. Statistics of the whole, such as its density and its spread of speeds, hold for as long as the energy does.</source>
        <translation>これらの天体はなめらかな分布を表すため、個々の軌跡の正確さは意図されていません。密度や速度分散など全体の統計量は、エネルギーが保たれる限り有効です。</translation>
    </message>
    <message>
        <source>Estimated error, with what chaos has made of it: %1 of an orbit, for %2.</source>
        <translation>カオスによる増幅を含む推定誤差: %2 で軌道の %1。</translation>
    </message>
    <message>
        <source>From about %1, the position of %2 cannot be trusted: it may be off by over a hundredth of its orbit.</source>
        <translation>%1 ごろから %2 の位置は信頼できません。軌道の 100 分の 1 以上ずれている可能性があります。</translation>
    </message>
    <message>
        <source>Other bodies that are as far off by now: %1.</source>
        <translation>現時点で同程度にずれている他の天体: %1。</translation>
    </message>
    <message>
        <source>From about %1, single paths cannot be trusted, as is usual among many bodies or under softening. The first to go was that of %2. Statistics of the whole, such as its density and its spread of speeds, hold for as long as the energy does.</source>
        <translation>%1 ごろから個々の軌跡は信頼できません。天体が多い場合やソフトニングがある場合には普通のことです。最初に失われたのは %2 の軌跡です。密度や速度分散など全体の統計量は、エネルギーが保たれる限り有効です。</translation>
    </message>
    <message>
        <source>Approaches between two bodies without mass are not listed, as there are over %1 such bodies.</source>
        <translation>質量のない天体が %1 個を超えるため、それらの間の接近は記録されません。</translation>
    </message>
    <message>
        <source>The covariance of “%1” names %2, which is not one of its numbers.</source>
        <translation>「%1」の共分散にある %2 は、この天体の数値ではありません。</translation>
    </message>
    <message>
        <source>The covariance of “%1” is for %2. Run the scenario to that time and save it, or say what to scatter.</source>
        <translation>「%1」の共分散は %2 のものです。シナリオをその時刻まで実行して保存するか、ばらつかせる値を指定してください。</translation>
    </message>
    <message>
        <source>Clones take at most %1 parameters from covariances.</source>
        <translation>クローンが共分散から取れるパラメーターは最大 %1 個です。</translation>
    </message>
    <message>
        <source>Horizons was asked for “%1”, and answered for “%2”.</source>
        <translation>Horizons に「%1」を問い合わせましたが、「%2」についての応答でした。</translation>
    </message>
    <message>
        <source>Name an asteroid or a comet.</source>
        <translation>小惑星または彗星の名前を指定してください。</translation>
    </message>
    <message>
        <source>“%1” could mean any of these: %2. Ask again by number or designation.</source>
        <translation>「%1」には次の候補があります: %2。番号または符号で問い合わせ直してください。</translation>
    </message>
    <message>
        <source>JPL&apos;s small-body service gives no orbit for “%1”: %2</source>
        <translation>JPL の小天体サービスは「%1」の軌道を返しません: %2</translation>
    </message>
    <message>
        <source>The reply of JPL&apos;s small-body service is malformed (status %1).</source>
        <translation>JPL の小天体サービスの応答が不正です (ステータス %1)。</translation>
    </message>
    <message>
        <source>Rising, setting and twilight need a site on a surface.</source>
        <translation>出没と薄明には地表の観測地が必要です。</translation>
    </message>
    <message>
        <source>An almanac takes at most %1 bodies.</source>
        <translation>天文現象の一覧に使える天体は %1 個までです。</translation>
    </message>
    <message>
        <source>The span is too long for an almanac. Ask for it in parts.</source>
        <translation>一覧にするには期間が長すぎます。分けて指定してください。</translation>
    </message>
    <message>
        <source>There is none before %1.</source>
        <translation>%1 までにはありません。</translation>
    </message>
    <message>
        <source>The run ends at %1.</source>
        <translation>計算は %1 で終わります。</translation>
    </message>
    <message>
        <source>This needs a scenario of bodies, and not a cloth.</source>
        <translation>布ではなく、天体のシナリオが必要です。</translation>
    </message>
    <message>
        <source>The run cannot be trusted at %1: “%2” may be off by %3 of its orbit. Ask for a nearer date, or choose a more accurate method.</source>
        <translation>%1 での計算は信頼できません。「%2」は軌道の %3 ずれている可能性があります。より近い日付にするか、より正確な方法を選んでください。</translation>
    </message>
    <message>
        <source>%1 is too far from the scenario&apos;s start.</source>
        <translation>%1 はシナリオの開始から離れすぎています。</translation>
    </message>
    <message>
        <source>An ephemeris file needs bodies, real units, and a run that takes some time.</source>
        <translation>暦のファイルには、天体と実際の単位、そして長さのある計算が必要です。</translation>
    </message>
    <message>
        <source>Which way the Earth faces at %1 is not known. Look from its centre, the site 500.</source>
        <translation>%1 の地球の向きは分かりません。地球の中心 (観測地 500) から見てください。</translation>
    </message>
    <message>
        <source>A transfer joins two bodies that orbit the same third. “%1” and “%2” do not.</source>
        <translation>遷移は同じ天体を回る 2 つの天体を結びます。「%1」と「%2」はそうではありません。</translation>
    </message>
    <message>
        <source>No transfer is possible in this range.</source>
        <translation>この範囲に可能な遷移はありません。</translation>
    </message>
    <message>
        <source>Each range must run from less to more, and a flight must take some time.</source>
        <translation>範囲は小さい値から大きい値の順で、飛行時間は 0 より長くしてください。</translation>
    </message>
    <message>
        <source>The map would have %1 cells, and the limit is %2. Take a longer step.</source>
        <translation>図のセルが %1 個になりますが、上限は %2 個です。刻みを長くしてください。</translation>
    </message>
    <message>
        <source>“%1” is not a number from %2 to %3.</source>
        <translation>「%1」は %2 から %3 までの数ではありません。</translation>
    </message>
    <message>
        <source>--stop is before --start.</source>
        <translation>--stop が --start より前です。</translation>
    </message>
    <message>
        <source>Give either --at, or --start, --stop and --every.</source>
        <translation>--at か、--start、--stop、--every のどちらかを指定してください。</translation>
    </message>
    <message>
        <source>That would be over %1 rows. Ask for them in parts.</source>
        <translation>%1 行を超えます。分けて指定してください。</translation>
    </message>
    <message>
        <source>“%1” is lost in a collision, so its later rows are empty.</source>
        <translation>「%1」は衝突で失われるため、以降の行は空です。</translation>
    </message>
    <message>
        <source>The cheapest transfer is at the edge of the map, so a wider range may hold a cheaper one.</source>
        <translation>最も安い遷移が図の端にあります。範囲を広げると、もっと安いものがあるかもしれません。</translation>
    </message>
    <message>
        <source>“%1” is a place on the Earth, which this scenario lacks. Name one of its bodies, or write LONGITUDE,LATITUDE,HEIGHT@BODY.</source>
        <translation>「%1」は地球上の場所ですが、このシナリオに地球はありません。天体の名前か、経度,緯度,標高@天体 を指定してください。</translation>
    </message>
    <message>
        <source>the observatory “%1” (%2) moves, so its code gives no place. Add it to the scenario as a body, and name that.</source>
        <translation>天文台「%1」(%2) は移動するので、コードから場所は決まりません。天体としてシナリオに追加し、その名前を指定してください。</translation>
    </message>
    <message>
        <source>“%1” is not LONGITUDE,LATITUDE,HEIGHT: degrees east up to 360, degrees north up to 90, and metres.</source>
        <translation>「%1」は 経度,緯度,標高 (東経 360 度まで、北緯 90 度まで、メートル) ではありません。</translation>
    </message>
    <message>
        <source>“%1” is no site. Give an observatory&apos;s code such as 568, a town such as Paris, LONGITUDE,LATITUDE,HEIGHT, or the name of a body.</source>
        <translation>「%1」は観測地ではありません。568 のような天文台コード、Paris のような都市、経度,緯度,標高、または天体の名前を指定してください。</translation>
    </message>
    <message>
        <source>Solar eclipse</source>
        <translation>日食</translation>
    </message>
    <message>
        <source>Solar eclipse begins</source>
        <translation>日食の始め</translation>
    </message>
    <message>
        <source>Solar eclipse ends</source>
        <translation>日食の終わり</translation>
    </message>
    <message>
        <source>Totality begins</source>
        <translation>皆既の始め</translation>
    </message>
    <message>
        <source>Totality ends</source>
        <translation>皆既の終わり</translation>
    </message>
    <message>
        <source>Annularity begins</source>
        <translation>金環食の始め</translation>
    </message>
    <message>
        <source>Annularity ends</source>
        <translation>金環食の終わり</translation>
    </message>
    <message>
        <source>Lunar eclipse</source>
        <translation>月食</translation>
    </message>
    <message>
        <source>Enters the penumbra</source>
        <translation>半影食の始め</translation>
    </message>
    <message>
        <source>Leaves the penumbra</source>
        <translation>半影食の終わり</translation>
    </message>
    <message>
        <source>Enters the umbra</source>
        <translation>部分食の始め</translation>
    </message>
    <message>
        <source>Leaves the umbra</source>
        <translation>部分食の終わり</translation>
    </message>
    <message>
        <source>Lunar totality begins</source>
        <translation>皆既月食の始め</translation>
    </message>
    <message>
        <source>Lunar totality ends</source>
        <translation>皆既月食の終わり</translation>
    </message>
    <message>
        <source>Transit across a disc</source>
        <translation>前面通過</translation>
    </message>
    <message>
        <source>Transit begins</source>
        <translation>通過の始め</translation>
    </message>
    <message>
        <source>Transit ends</source>
        <translation>通過の終わり</translation>
    </message>
    <message>
        <source>Occultation</source>
        <translation>掩蔽</translation>
    </message>
    <message>
        <source>Occultation begins</source>
        <translation>掩蔽の始め</translation>
    </message>
    <message>
        <source>Occultation ends</source>
        <translation>掩蔽の終わり</translation>
    </message>
    <message>
        <source>Opposition</source>
        <translation>衝</translation>
    </message>
    <message>
        <source>Conjunction</source>
        <translation>合</translation>
    </message>
    <message>
        <source>Greatest elongation</source>
        <translation>最大離角</translation>
    </message>
    <message>
        <source>Stationary point</source>
        <translation>留</translation>
    </message>
    <message>
        <source>Rising</source>
        <translation>出</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>入り</translation>
    </message>
    <message>
        <source>Astronomical dawn</source>
        <translation>天文薄明の始まり</translation>
    </message>
    <message>
        <source>Astronomical dusk</source>
        <translation>天文薄明の終わり</translation>
    </message>
    <message>
        <source>“%1” is no kind of event. %2</source>
        <translation>「%1」という現象の種類はありません。%2</translation>
    </message>
    <message>
        <source>total</source>
        <translation>皆既</translation>
    </message>
    <message>
        <source>annular</source>
        <translation>金環</translation>
    </message>
    <message>
        <source>annular and total</source>
        <translation>金環皆既</translation>
    </message>
    <message>
        <source>partial</source>
        <translation>部分</translation>
    </message>
    <message>
        <source>penumbral</source>
        <translation>半影</translation>
    </message>
    <message>
        <source>inferior</source>
        <translation>内合</translation>
    </message>
    <message>
        <source>superior</source>
        <translation>外合</translation>
    </message>
    <message>
        <source>to the east</source>
        <translation>東方</translation>
    </message>
    <message>
        <source>to the west</source>
        <translation>西方</translation>
    </message>
    <message>
        <source>turning backward</source>
        <translation>逆行へ</translation>
    </message>
    <message>
        <source>turning forward</source>
        <translation>順行へ</translation>
    </message>
    <message>
        <source>The cheapest transfer leaves at %1 and arrives at %2.</source>
        <translation>最も安い遷移は %1 に出発し、%2 に到着します。</translation>
    </message>
    <message>
        <source>C3 %1, arriving at %2</source>
        <translation>C3 %1、到着速度 %2</translation>
    </message>
    <message>
        <source>Before %1 the Earth&apos;s rotation is extrapolated, and times of day may be off by many minutes.</source>
        <translation>%1 以前の地球の自転は外挿で、時刻は何十分もずれることがあります。</translation>
    </message>
    <message>
        <source>After %1 the Earth&apos;s rotation is extrapolated, and no more leap seconds are assumed. Each second of error moves azimuth and elevation by up to 15 arcseconds.</source>
        <translation>%1 以降の地球の自転は外挿で、新たなうるう秒はないものとします。1 秒の誤差で方位角と高度は最大 15 秒角ずれます。</translation>
    </message>
    <message>
        <source>Times before 1962 are UT1, from the historical record of the Earth&apos;s rotation.</source>
        <translation>1962 年より前の時刻は、地球の自転の歴史的記録による UT1 です。</translation>
    </message>
    <message>
        <source>A pass at %1 from its centre would hit “%2”.</source>
        <translation>中心から %1 の通過では「%2」に衝突します。</translation>
    </message>
    <message>
        <source>“%1” cannot hold an orbit %2 from its centre.</source>
        <translation>「%1」は中心から %2 の軌道を保てません。</translation>
    </message>
    <message>
        <source>The burn could not be corrected to bring the craft to “%1”. Try other dates, or a more accurate method.</source>
        <translation>探査機が「%1」に着くように噴射を修正できませんでした。別の日付か、より正確な方法を試してください。</translation>
    </message>
    <message>
        <source>Burn at departure: %1</source>
        <translation>出発時の噴射: %1</translation>
    </message>
    <message>
        <source>Escape: %1</source>
        <translation>脱出: %1</translation>
    </message>
    <message>
        <source>Approach: %1</source>
        <translation>接近: %1</translation>
    </message>
    <message>
        <source>Burn at arrival: %1</source>
        <translation>到着時の噴射: %1</translation>
    </message>
    <message>
        <source>Miss: %1. Corrections: %2</source>
        <translation>誤差: %1。修正回数: %2</translation>
    </message>
    <message>
        <source>C3 %1, %2 at infinity, periapsis %3</source>
        <translation>C3 %1、無限遠で %2、近点 %3</translation>
    </message>
    <message>
        <source>is not a number by which a run can be differentiated.</source>
        <translation>は、計算を微分できる数値ではありません。</translation>
    </message>
    <message>
        <source>is 0, which stands for “%1”. Give it a value first.</source>
        <translation>は 0 で、「%1」を意味します。先に値を指定してください。</translation>
    </message>
    <message>
        <source>Derivatives need a gravity scenario with bodies.</source>
        <translation>微分には、天体のある重力シナリオが必要です。</translation>
    </message>
    <message>
        <source>Derivatives need at least one key.</source>
        <translation>微分には少なくとも 1 つのキーが必要です。</translation>
    </message>
    <message>
        <source>The derivatives end at %1, where a body merges, bounces or is removed.</source>
        <translation>微分は、天体が合体、反発、または除去される %1 で終わります。</translation>
    </message>
    <message>
        <source>Non-gravitational terms were added to the forces, for: %1.</source>
        <translation>次の天体の非重力項を力に追加しました: %1。</translation>
    </message>
    <message>
        <source>The covariance is kept, at the scenario&apos;s date, and scan --clones draws from it, for: %1.</source>
        <translation>次の天体の共分散をシナリオの日付で保持し、scan --clones で使います: %1。</translation>
    </message>
    <message>
        <source>Estimated error, in orbits</source>
        <translation>推定誤差（軌道比）</translation>
    </message>
    <message>
        <source>Estimated error</source>
        <translation>推定誤差</translation>
    </message>
    <message>
        <source>The rows orbit a Sun, which would be added on top of “%1”. Make that their parent, or import them into another scenario.</source>
        <translation>これらの行は太陽を周回しますが、太陽を追加すると「%1」に重なります。この天体を親にするか、別のシナリオに読み込んでください。</translation>
    </message>
    <message>
        <source>Observations: astrometry from the MPC, or tables of transits or velocities.</source>
        <translation>観測: MPC の位置観測、またはトランジットや速度の表。</translation>
    </message>
    <message>
        <source>The first guess at a star and its planets. For astrometry, another solar system.</source>
        <translation>恒星とその惑星の初期推定。位置観測では、別の太陽系を指定します。</translation>
    </message>
    <message>
        <source>What the fit may change: paths of --set, each alone, as KEY=LOW:HIGH or as KEY=MEAN~SIGMA. For astrometry, A1, A2 and A3.</source>
        <translation>フィットが変えてよいもの: --set のパスを単独で、または キー=下限:上限 か キー=平均~シグマ の形で指定します。位置観測では A1、A2、A3 です。</translation>
    </message>
    <message>
        <source>Fit an extra scatter for each instrument&apos;s velocities.</source>
        <translation>各装置の速度について、追加のばらつきをフィットします。</translation>
    </message>
    <message>
        <source>Observations to leave out, by their numbers in the table of residuals.</source>
        <translation>除外する観測。残差の表での番号で指定します。</translation>
    </message>
    <message>
        <source>The date at which the scenario of a fitted orbit starts.</source>
        <translation>フィットした軌道のシナリオが始まる日付。</translation>
    </message>
    <message>
        <source>Write the best fit as a scenario.</source>
        <translation>最良のフィットをシナリオとして書き出します。</translation>
    </message>
    <message>
        <source>Write each observation&apos;s residual.</source>
        <translation>各観測の残差を書き出します。</translation>
    </message>
    <message>
        <source>Fit an orbit, or planets and their masses, to observations.</source>
        <translation>軌道、または惑星とその質量を観測にフィットします。</translation>
    </message>
    <message>
        <source>List an uncertain orbit&apos;s close approaches and chances of impact.</source>
        <translation>不確かさを持つ軌道の接近と衝突確率を一覧にします。</translation>
    </message>
    <message>
        <source>The body whose orbit is uncertain. By default, the last that has a covariance.</source>
        <translation>軌道に不確かさのある天体。既定では共分散を持つ最後の天体です。</translation>
    </message>
    <message>
        <source>The height above the Earth at which an impact is timed; 100 km by default.</source>
        <translation>衝突の時刻を測る地球上の高度。既定は 100 km です。</translation>
    </message>
    <message>
        <source>How many orbits search for passes; 200 by default.</source>
        <translation>接近を探す軌道の数。既定は 200 です。</translation>
    </message>
    <message>
        <source>Write spin periods, poles and obliquities as CSV, at the end or with --every.</source>
        <translation>自転周期、極、赤道傾斜角を、最後に、または --every ごとに CSV で書き出します。</translation>
    </message>
    <message>
        <source>The time between the rows of --trajectory, --elements and --spins.</source>
        <translation>--trajectory、--elements、--spins の行の時間間隔。</translation>
    </message>
    <message>
        <source>--links and --mesh need a cloth scenario, and --elements and --spins need bodies.</source>
        <translation>--links と --mesh には布のシナリオが、--elements と --spins には天体が必要です。</translation>
    </message>
    <message>
        <source>A likelihood is of one object, but these observations are of %1.</source>
        <translation>尤度は 1 つの天体についてのものですが、この観測には %1 個の天体があります。</translation>
    </message>
    <message>
        <source>Obliquity</source>
        <translation>赤道傾斜角</translation>
    </message>
    <message>
        <source>is missing.</source>
        <translation>ありません。</translation>
    </message>
    <message>
        <source>an observer cannot be placed in the system “%1” about the centre %2.</source>
        <translation>中心 %2 の座標系「%1」には観測者を置けません。</translation>
    </message>
    <message>
        <source>the observation names no object.</source>
        <translation>観測に天体名がありません。</translation>
    </message>
    <message>
        <source>“%1” cannot be read as %2.</source>
        <translation>「%1」は%2として読めません。</translation>
    </message>
    <message>
        <source>a date</source>
        <translation>日付</translation>
    </message>
    <message>
        <source>Observations that are not positions on the sky, and are left out: %1.</source>
        <translation>天球上の位置ではないため除外した観測: %1 件。</translation>
    </message>
    <message>
        <source>transits and velocities need a scenario with a star and its planets, as a first guess.</source>
        <translation>トランジットと速度には、初期推定として恒星とその惑星のシナリオが必要です。</translation>
    </message>
    <message>
        <source>Observation %1 cannot be left out, as there are only %2.</source>
        <translation>観測は %2 件しかないため、観測 %1 は除外できません。</translation>
    </message>
    <message>
        <source>A fit needs a file of observations.</source>
        <translation>フィットには観測のファイルが必要です。</translation>
    </message>
    <message>
        <source>the number of an observation</source>
        <translation>観測の番号</translation>
    </message>
    <message>
        <source>The fit has not converged, so these are only its last try: %1.</source>
        <translation>フィットは収束していないため、次の値は最後の試行にすぎません: %1。</translation>
    </message>
    <message>
        <source>These are degenerate, as the observations do not fix them: %1.</source>
        <translation>次の値は観測では定まらず、縮退しています: %1。</translation>
    </message>
    <message>
        <source>%1 observations, χ² %2.</source>
        <translation>観測 %1 件、χ² %2。</translation>
    </message>
    <message>
        <source>%1: %2 observations, %3 rejected, rms %4″. The orbit at %5:</source>
        <translation>%1: 観測 %2 件、棄却 %3 件、rms %4″。%5 の軌道:</translation>
    </message>
    <message>
        <source>Rejected lines: %1.</source>
        <translation>棄却した行: %1。</translation>
    </message>
    <message>
        <source>%1 strikes %2 at %3 with a probability of %4.</source>
        <translation>%1 は %3 に確率 %4 で %2 に衝突します。</translation>
    </message>
    <message>
        <source>It enters at latitude %1° and longitude %2°.</source>
        <translation>突入位置は緯度 %1°、経度 %2° です。</translation>
    </message>
    <message>
        <source>No impact of %1 was found.</source>
        <translation>%1 の衝突は見つかりませんでした。</translation>
    </message>
    <message>
        <source>Close approaches of the best orbit:</source>
        <translation>最良軌道の接近:</translation>
    </message>
    <message>
        <source>a right ascension</source>
        <translation>赤経</translation>
    </message>
    <message>
        <source>a declination</source>
        <translation>赤緯</translation>
    </message>
    <message>
        <source>a magnitude</source>
        <translation>等級</translation>
    </message>
    <message>
        <source>the observer&apos;s place</source>
        <translation>観測者の位置</translation>
    </message>
    <message>
        <source>column 33 must be 1 for km, or 2 for au.</source>
        <translation>33 桁目は、km なら 1、au なら 2 にしてください。</translation>
    </message>
    <message>
        <source>the second line, with the observer&apos;s place, is missing.</source>
        <translation>観測者の位置を示す 2 行目がありません。</translation>
    </message>
    <message>
        <source>an observation has 80 columns, with the date from column 16 and the station&apos;s code last.</source>
        <translation>観測は 80 桁で、16 桁目から日付、最後に観測所コードが入ります。</translation>
    </message>
    <message>
        <source>this second line follows no first one.</source>
        <translation>この 2 行目の前に 1 行目がありません。</translation>
    </message>
    <message>
        <source>an offset from a planet cannot be fitted.</source>
        <translation>惑星からの相対位置はフィットできません。</translation>
    </message>
    <message>
        <source>Observations that repeat an earlier one, and are left out: %1.</source>
        <translation>重複のため除外した観測: %1 件。</translation>
    </message>
    <message>
        <source>this holds no observations that Orrery knows. It reads the MPC&apos;s 80 columns, ADES, and tables headed name,time,sigma or time,velocity,sigma.</source>
        <translation>Orrery が読める観測がありません。読めるのは MPC の 80 桁形式、ADES、見出しが name,time,sigma または time,velocity,sigma の表です。</translation>
    </message>
    <message>
        <source>this holds no observations.</source>
        <translation>観測がありません。</translation>
    </message>
    <message>
        <source>a fit takes at most %1 observations.</source>
        <translation>フィットできる観測は %1 件までです。</translation>
    </message>
    <message>
        <source>Astrometry cannot be fitted together with transits or velocities.</source>
        <translation>位置観測は、トランジットや視線速度と一緒にはフィットできません。</translation>
    </message>
    <message>
        <source>“%1” cannot be freed. For astrometry the orbit is always free, and A1, A2 and A3 may be.</source>
        <translation>「%1」は自由にできません。位置観測では軌道は常に自由で、ほかに A1、A2、A3 を自由にできます。</translation>
    </message>
    <message>
        <source>No orbit fits the observations of %1 within their uncertainties. They may be of several objects, or need A1, A2 and A3.</source>
        <translation>%1 の観測に誤差の範囲で合う軌道がありません。複数の天体が混ざっているか、A1、A2、A3 が必要かもしれません。</translation>
    </message>
    <message>
        <source>The arc does not fix the orbit of %1: it was between %2 and %3 away. %4 orbits that fit are saved with it.</source>
        <translation>この観測期間では %1 の軌道は定まりません。距離は %2 から %3 の間でした。観測に合う %4 個の軌道を一緒に保存します。</translation>
    </message>
    <message>
        <source>No orbit was found for %1.</source>
        <translation>%1 の軌道は見つかりませんでした。</translation>
    </message>
    <message>
        <source>An orbit needs three observations at different times, and %1 has %2.</source>
        <translation>軌道には時刻の異なる観測が 3 件必要ですが、%1 には %2 件しかありません。</translation>
    </message>
    <message>
        <source>The orbit of %1, fitted to its observations.</source>
        <translation>観測にフィットした %1 の軌道。</translation>
    </message>
    <message>
        <source>%1 has struck a planet by the scenario&apos;s date, and is not in it. Fit it alone.</source>
        <translation>%1 はシナリオの日付までに惑星に衝突しているため、含まれません。単独でフィットしてください。</translation>
    </message>
    <message>
        <source>Astrometry needs a solar system with an epoch, real units and the Earth.</source>
        <translation>位置観測には、元期と実際の単位と地球を持つ太陽系が必要です。</translation>
    </message>
    <message>
        <source>The chances are counted among %1 orbits that fit, so a smaller one than 1 in %1 is not seen.</source>
        <translation>確率は観測に合う %1 個の軌道で数えるため、%1 分の 1 より小さいものは見えません。</translation>
    </message>
    <message>
        <source>By then the clones are spread round the orbit, and a very small chance of impact may be missed.</source>
        <translation>その頃にはクローンが軌道全体に広がるため、ごく小さな衝突確率は見落とすことがあります。</translation>
    </message>
    <message>
        <source>a height must be from 0 to 10,000 km.</source>
        <translation>高度は 0 から 10,000 km までです。</translation>
    </message>
    <message>
        <source>The search starts at the orbit&apos;s own date, %1, and must end after it.</source>
        <translation>検索は軌道の日付 %1 から始まるため、終了はそれより後にしてください。</translation>
    </message>
    <message>
        <source>The model has no transit of %1 near that of line %2.</source>
        <translation>モデルには、%2 行目に近い %1 のトランジットがありません。</translation>
    </message>
    <message>
        <source>The scenario cannot be run as far as the observations.</source>
        <translation>シナリオを観測の時刻まで計算できません。</translation>
    </message>
    <message>
        <source>Observed transits that the model lacks: %1.</source>
        <translation>モデルにない観測済みトランジット: %1 件。</translation>
    </message>
    <message>
        <source>χ² is %1 for %2 degrees of freedom. The model does not fit, or the stated uncertainties are too small. The parameters&apos; errors are then too small as well.</source>
        <translation>χ² は自由度 %2 に対して %1 です。モデルが合っていないか、与えられた誤差が小さすぎます。その場合、パラメーターの誤差も小さすぎます。</translation>
    </message>
    <message>
        <source>%1 rests on its bound.</source>
        <translation>%1 は範囲の端に達しています。</translation>
    </message>
    <message>
        <source>The scenario needs a line of sight: set “events.transit” to the direction toward the observer.</source>
        <translation>シナリオには視線方向が必要です。「events.transit」に観測者への方向を設定してください。</translation>
    </message>
    <message>
        <source>A fit needs bodies that keep their masses and spins, and no box, burns or forces from a program.</source>
        <translation>フィットには質量と自転が変わらない天体が必要で、ボックス、噴射、プログラムからの力は使えません。</translation>
    </message>
    <message>
        <source>“%1” orbits nothing that it could transit.</source>
        <translation>「%1」は、トランジットする相手を周回していません。</translation>
    </message>
    <message>
        <source>Every observation is left out.</source>
        <translation>すべての観測が除外されています。</translation>
    </message>
    <message>
        <source>“%1” is neither LOW:HIGH nor MEAN~SIGMA.</source>
        <translation>「%1」は 下限:上限 でも 平均~シグマ でもありません。</translation>
    </message>
    <message>
        <source>The observations lie %1 from the scenario&apos;s start, which is too many orbits. Check that both count time from the same moment.</source>
        <translation>観測はシナリオの開始から %1 離れており、周回数が多すぎます。両方の時刻の起点が同じか確かめてください。</translation>
    </message>
    <message>
        <source>the table needs a column “sigma”, with each observation&apos;s uncertainty.</source>
        <translation>表には、各観測の誤差を示す「sigma」列が必要です。</translation>
    </message>
    <message>
        <source>the velocities have no unit, and are too large to be in %1. Head them “velocity (m/s)”.</source>
        <translation>速度に単位がなく、%1 とするには大きすぎます。見出しを「velocity (m/s)」にしてください。</translation>
    </message>
    <message>
        <source>the number of a transit</source>
        <translation>トランジットの番号</translation>
    </message>
    <message>
        <source>the times are Julian dates, but the scenario has no epoch and does not start near them. Give it an “epoch”, or a “time” on the table&apos;s own scale.</source>
        <translation>時刻はユリウス日ですが、シナリオには元期がなく、開始時刻も近くありません。「epoch」か、表と同じ尺度の「time」を指定してください。</translation>
    </message>
    <message>
        <source>The times are taken as they stand. They should be barycentric, as BJD is.</source>
        <translation>時刻はそのまま使います。BJD のような太陽系重心の時刻である必要があります。</translation>
    </message>
    <message>
        <source>has a unit, but the scenario has none.</source>
        <translation>単位がありますが、シナリオには単位がありません。</translation>
    </message>
    <message>
        <source>%1 is no Julian date of our age. Name its offset in the header, as in “BJD-2450000”.</source>
        <translation>%1 は現代のユリウス日ではありません。「BJD-2450000」のように、見出しにオフセットを書いてください。</translation>
    </message>
    <message>
        <source>the table needs a column “name”, which says whose each transit is.</source>
        <translation>表には、どの惑星のトランジットかを示す「name」列が必要です。</translation>
    </message>
    <message>
        <source>Weighing TRAPPIST-1</source>
        <translation>TRAPPIST-1 の質量を量る</translation>
    </message>
    <message>
        <source>Seven planets that all start at the Earth&apos;s mass, and 447 times of transit (Agol et al. 2021). Press Fit observations to weigh them by their tugs on each other.</source>
        <translation>すべて地球質量から始まる 7 つの惑星と、447 回のトランジット時刻 (Agol et al. 2021)。「観測にフィット」を押すと、互いの引力から質量を量れます。</translation>
    </message>
    <message>
        <source>The impact of 2008 TC3</source>
        <translation>2008 TC3 の衝突</translation>
    </message>
    <message>
        <source>The first asteroid that was found before it struck the Earth. Fit its orbit to a night of simulated observations, and ask for the impact risk to see where it fell.</source>
        <translation>地球に衝突する前に発見された最初の小惑星。一晩分の模擬観測に軌道をフィットし、衝突リスクを調べて落下地点を確かめましょう。</translation>
    </message>
    <message>
        <source>A hot Jupiter</source>
        <translation>ホットジュピター</translation>
    </message>
    <message>
        <source>A distant star drives a planet&apos;s eccentricity up, until tides shrink the orbit and relativity ends the cycles. The tides are made far stronger than real ones, to be quick.</source>
        <translation>遠くの恒星が惑星の離心率を高め、やがて潮汐が軌道を縮め、相対論効果がサイクルを止めます。早く進むよう、潮汐は実際よりずっと強くしてあります。</translation>
    </message>
    <message>
        <source>A patch of Saturn&apos;s rings</source>
        <translation>土星の環の一部</translation>
    </message>
    <message>
        <source>Icy boulders in a shearing box bounce and pull each other. Within two orbits they gather in slanted wakes, like those that Cassini found.</source>
        <translation>シアのあるボックスの中で、氷の塊が跳ね返り、引き合います。2 周のうちに、カッシーニが見つけたような斜めのウェイクに集まります。</translation>
    </message>
    <message>
        <source>A function can be added to a gravity scenario only.</source>
        <translation>関数を追加できるのは重力のシナリオだけです。</translation>
    </message>
    <message>
        <source>A file of observations.</source>
        <translation>観測のファイル。</translation>
    </message>
    <message>
        <source>Soft above</source>
        <translation>軟化する速度</translation>
    </message>
    <message>
        <source>Above this closing speed, restitution falls as it does for ice, where it is 0.0077 cm/s.</source>
        <translation>この接近速度を超えると、反発係数は氷と同じように下がります。氷では 0.0077 cm/s です。</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>ボックス</translation>
    </message>
    <message>
        <source>A box about the origin that repeats without end. A shearing one is a patch of a ring or disc.</source>
        <translation>原点を中心に無限に繰り返すボックス。シアのあるものは環や円盤の一部を表します。</translation>
    </message>
    <message>
        <source>Periodic</source>
        <translation>周期的</translation>
    </message>
    <message>
        <source>Shearing</source>
        <translation>シア</translation>
    </message>
    <message>
        <source>Size of the box</source>
        <translation>ボックスの大きさ</translation>
    </message>
    <message>
        <source>Its sides. In a shearing box x points outward and y along the orbit, and z does not repeat.</source>
        <translation>各辺の長さ。シアのあるボックスでは x が外向き、y が軌道方向で、z は繰り返しません。</translation>
    </message>
    <message>
        <source>Angular velocity</source>
        <translation>角速度</translation>
    </message>
    <message>
        <source>Of the orbit that a shearing box rides on, in radians.</source>
        <translation>シアのあるボックスが乗る軌道のもの。単位はラジアンです。</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>自由</translation>
    </message>
    <message>
        <source>What a fit may change, as --free takes it.</source>
        <translation>フィットが変えてよいもの。--free と同じ形式です。</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>除外</translation>
    </message>
    <message>
        <source>The numbers of the observations that a fit leaves out, with spaces between them.</source>
        <translation>フィットで除外する観測の番号。空白で区切ります。</translation>
    </message>
    <message>
        <source>Jitter</source>
        <translation>ジッター</translation>
    </message>
    <message>
        <source>Fit an extra scatter for each instrument that measures velocities.</source>
        <translation>速度を測る装置ごとに、追加のばらつきをフィットします。</translation>
    </message>
    <message>
        <source>Love number of the spin</source>
        <translation>自転のラブ数</translation>
    </message>
    <message>
        <source>With this k2, the spin raises a bulge that adds to J2, and that follows the spin as it changes.</source>
        <translation>この k2 により自転が膨らみを作ります。膨らみは J2 に加わり、自転の変化に従います。</translation>
    </message>
    <message>
        <source>%1 cannot carry a box. Choose ias15 or granular.</source>
        <translation>%1 はボックスを扱えません。ias15 か granular を選んでください。</translation>
    </message>
    <message>
        <source>Granular</source>
        <translation>粒状体</translation>
    </message>
    <message>
        <source>each side must be above 0, and none over %1 times another.</source>
        <translation>各辺は 0 より大きく、ほかの辺の %1 倍以下にしてください。</translation>
    </message>
    <message>
        <source>a shearing box needs it, and no other has one.</source>
        <translation>シアのあるボックスには必要で、それ以外には指定できません。</translation>
    </message>
    <message>
        <source>does not apply in a box.</source>
        <translation>ボックスの中では使えません。</translation>
    </message>
    <message>
        <source>must be under a quarter of the box&apos;s shortest side.</source>
        <translation>ボックスの最短辺の 4 分の 1 未満にしてください。</translation>
    </message>
    <message>
        <source>Tide and Coriolis force</source>
        <translation>潮汐力とコリオリ力</translation>
    </message>
    <message>
        <source>Gravity in the box</source>
        <translation>ボックス内の重力</translation>
    </message>
    <message>
        <source>“%1” has a “love_number”, and so needs a “radius” and a “spin_period”.</source>
        <translation>「%1」には「love_number」があるため、「radius」と「spin_period」が必要です。</translation>
    </message>
    <message>
        <source>a patch fills a box, so the scenario needs one.</source>
        <translation>パッチはボックスを満たすものなので、シナリオにボックスが必要です。</translation>
    </message>
    <message>
        <source>so many bodies of this radius do not fit in the box.</source>
        <translation>この半径の天体は、これほど多くはボックスに入りません。</translation>
    </message>
    <message>
        <source>Patch that fills the box</source>
        <translation>ボックスを満たすパッチ</translation>
    </message>
    <message>
        <source>The outcome of a collision gave “%1” a figure that is negative or not finite.</source>
        <translation>衝突の結果、「%1」に負の値または有限でない値が与えられました。</translation>
    </message>
    <message>
        <source>Derivatives end at a bounce, and granular does not stop at one. Choose ias15.</source>
        <translation>微分は跳ね返りで終わりますが、granular はそこで止まりません。ias15 を選んでください。</translation>
    </message>
    <message>
        <source>Bounces are not listed among over %1 bodies. No single path can be trusted there, but the statistics of the whole can.</source>
        <translation>天体が %1 個を超えると、跳ね返りは一覧に載りません。個々の軌跡は信頼できませんが、全体の統計は信頼できます。</translation>
    </message>
    <message>
        <source>A family of orbits cannot be cloned together with another uncertain body. Remove one.</source>
        <translation>軌道の族は、不確かさを持つほかの天体と一緒にはクローンにできません。どちらかを削除してください。</translation>
    </message>
    <message>
        <source>An uncertain orbit must be that of a small body, whose forces never start or stop.</source>
        <translation>不確かさを持つ軌道は、力が途中で始まったり止まったりしない小天体のものに限ります。</translation>
    </message>
    <message>
        <source>the covariance is not positive definite.</source>
        <translation>共分散が正定値ではありません。</translation>
    </message>
    <message>
        <source>“%1” has no covariance. Fit its orbit, or import one that has.</source>
        <translation>「%1」には共分散がありません。軌道をフィットするか、共分散のある軌道をインポートしてください。</translation>
    </message>
    <message>
        <source>No body has a covariance. Fit an orbit, or import one that has.</source>
        <translation>共分散を持つ天体がありません。軌道をフィットするか、共分散のある軌道をインポートしてください。</translation>
    </message>
    <message>
        <source>The number of clones must be from 1 to %1.</source>
        <translation>クローンの数は 1 から %1 までです。</translation>
    </message>
    <message>
        <source>Uncertain orbits need bodies with mass that keep their masses and spins, and no box, burns or forces from a program.</source>
        <translation>不確かさを持つ軌道には、質量と自転が変わらない有質量の天体が必要で、ボックス、噴射、プログラムからの力は使えません。</translation>
    </message>
    <message>
        <source>%1 does not apply to these observations.</source>
        <translation>%1 はこの観測には使えません。</translation>
    </message>
    <message>
        <source>Each instrument&apos;s offset is always free, and its jitter with --jitter. Neither takes bounds.</source>
        <translation>各装置のオフセットは常に自由で、ジッターは --jitter で自由になります。どちらにも範囲は指定できません。</translation>
    </message>
    <message>
        <source>the lower bound must be below the upper one.</source>
        <translation>下限は上限より小さくしてください。</translation>
    </message>
    <message>
        <source>%1 is a full Julian date, but the header names an offset.</source>
        <translation>%1 は完全なユリウス日ですが、見出しにはオフセットがあります。</translation>
    </message>
</context>
<context>
    <name>Music</name>
    <message>
        <source>Cannot play %1. %2</source>
        <translation>%1 を再生できません。%2</translation>
    </message>
</context>
<context>
    <name>SoundAnalysis</name>
    <message>
        <source>The file is missing or cannot be opened.</source>
        <translation>ファイルが見つからないか、開けません。</translation>
    </message>
    <message>
        <source>It is longer than %1 hours.</source>
        <translation>長さが %1 時間を超えています。</translation>
    </message>
    <message>
        <source>It is not a sound file that can be decoded.</source>
        <translation>デコードできる音声ファイルではありません。</translation>
    </message>
</context>
<context>
    <name>Ui</name>
    <message>
        <source>A workbench for gravity and cloth.</source>
        <translation>重力と布のワークベンチ。</translation>
    </message>
    <message>
        <source>A scenario file, or the name of an example.</source>
        <translation>シナリオファイル、またはサンプルの名前。</translation>
    </message>
    <message>
        <source>Run to this time or date.</source>
        <translation>この時間または日付まで実行します。</translation>
    </message>
    <message>
        <source>Save the whole window, and exit.</source>
        <translation>ウィンドウ全体の画像を保存して終了します。</translation>
    </message>
    <message>
        <source>Save the view alone, and exit.</source>
        <translation>ビューの画像だけを保存して終了します。</translation>
    </message>
    <message>
        <source>Draw without OpenGL.</source>
        <translation>OpenGL を使わずに描画します。</translation>
    </message>
    <message>
        <source>Its place is approximate.</source>
        <translation>位置は概略値です。</translation>
    </message>
    <message>
        <source>Bodies</source>
        <translation>天体</translation>
    </message>
    <message>
        <source>Show state vectors or orbital elements</source>
        <translation>状態ベクトルと軌道要素の表示を切り替え</translation>
    </message>
    <message>
        <source>State vectors</source>
        <translation>状態ベクトル</translation>
    </message>
    <message>
        <source>Elements</source>
        <translation>軌道要素</translation>
    </message>
    <message>
        <source>Unit of length</source>
        <translation>長さの単位</translation>
    </message>
    <message>
        <source>Unit of speed</source>
        <translation>速さの単位</translation>
    </message>
    <message>
        <source>Unit of mass</source>
        <translation>質量の単位</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>Add a body on a circular orbit.</source>
        <translation>円軌道に天体を追加します。</translation>
    </message>
    <message>
        <source>Clipboard</source>
        <translation>クリップボード</translation>
    </message>
    <message>
        <source>Catalogue</source>
        <translation>カタログ</translation>
    </message>
    <message>
        <source>Language of the names</source>
        <translation>名前の言語</translation>
    </message>
    <message>
        <source>Which moons to add too</source>
        <translation>一緒に追加する衛星</translation>
    </message>
    <message>
        <source>How many moons</source>
        <translation>衛星の数</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>All types</source>
        <translation>すべての種類</translation>
    </message>
    <message>
        <source>The live table needs a &lt;a href=&quot;%1&quot;&gt;free key&lt;/a&gt;:</source>
        <translation>最新の表には&lt;a href=&quot;%1&quot;&gt;無料のキー&lt;/a&gt;が必要です:</translation>
    </message>
    <message>
        <source>API key</source>
        <translation>API キー</translation>
    </message>
    <message>
        <source>Fetch</source>
        <translation>取得</translation>
    </message>
    <message>
        <source>Get the table from the service, or cancel that.</source>
        <translation>サービスから表を取得します。取得中ならキャンセルします。</translation>
    </message>
    <message>
        <source>No moons</source>
        <translation>衛星なし</translation>
    </message>
    <message>
        <source>Largest moons</source>
        <translation>大きな衛星</translation>
    </message>
    <message>
        <source>All moons</source>
        <translation>すべての衛星</translation>
    </message>
    <message>
        <source>Add to scenario</source>
        <translation>シナリオに追加</translation>
    </message>
    <message>
        <source>Add the selected rows, at the scenario&apos;s date.</source>
        <translation>選択した行を、シナリオの日付で追加します。</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>不明</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Parent</source>
        <translation>母天体</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>質量</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>Tilt</source>
        <translation>赤道傾斜角</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>自転周期</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>温度</translation>
    </message>
    <message>
        <source>Discovery</source>
        <translation>発見</translation>
    </message>
    <message>
        <source>Showing the bodies that Orrery ships, from JPL&apos;s figures for the year 2000.</source>
        <translation>Orrery 内蔵の天体を表示しています (JPL による 2000 年の値)。</translation>
    </message>
    <message>
        <source>Showing the service&apos;s last good reply, from %1.</source>
        <translation>サービスから最後に正常に取得した応答 (%1) を表示しています。</translation>
    </message>
    <message>
        <source>Showing the service&apos;s reply of %1.</source>
        <translation>サービスの応答 (%1) を表示しています。</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>再試行</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Fetching</source>
        <translation>取得中</translation>
    </message>
    <message>
        <source>Select some rows first.</source>
        <translation>先に行を選択してください。</translation>
    </message>
    <message>
        <source>Placing bodies</source>
        <translation>天体を配置中</translation>
    </message>
    <message>
        <source>Add from the catalogue</source>
        <translation>カタログから追加</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>イベント</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>小数点</translation>
    </message>
    <message>
        <source>Decimal mark: detect</source>
        <translation>小数点: 自動判別</translation>
    </message>
    <message>
        <source>Decimal comma</source>
        <translation>小数点: コンマ</translation>
    </message>
    <message>
        <source>Decimal point</source>
        <translation>小数点: ピリオド</translation>
    </message>
    <message>
        <source>Bodies cannot be added to a cloth. Start a gravity scenario with File &gt; New.</source>
        <translation>布には天体を追加できません。「ファイル &gt; 新規」で重力シナリオを作成してください。</translation>
    </message>
    <message>
        <source>Importing</source>
        <translation>インポート中</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>インポート</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>読み込み中…</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>読み込み中</translation>
    </message>
    <message>
        <source>%1. Good rows: %2. Bad rows: %3.</source>
        <translation>%1。正常な行: %2、不正な行: %3。</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距離</translation>
    </message>
    <message>
        <source>What this column holds</source>
        <translation>この列の内容</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>単位</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>プレビュー</translation>
    </message>
    <message>
        <source>Problems and assumptions</source>
        <translation>問題点と仮定</translation>
    </message>
    <message>
        <source>Leave out the bad rows</source>
        <translation>不正な行を除外する</translation>
    </message>
    <message>
        <source>Replace the present bodies</source>
        <translation>現在の天体を置き換える</translation>
    </message>
    <message>
        <source>Import: %1</source>
        <translation>インポート: %1</translation>
    </message>
    <message>
        <source>Bodies added: %1.</source>
        <translation>天体を %1 個追加しました。</translation>
    </message>
    <message>
        <source>What to plot</source>
        <translation>グラフにする量</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Position error, worst body</source>
        <translation>位置誤差 (誤差最大の天体)</translation>
    </message>
    <message>
        <source>Position error, selected body</source>
        <translation>位置誤差 (選択した天体)</translation>
    </message>
    <message>
        <source>Energy error</source>
        <translation>エネルギー誤差</translation>
    </message>
    <message>
        <source>Angular momentum error</source>
        <translation>角運動量誤差</translation>
    </message>
    <message>
        <source>Work and precision</source>
        <translation>計算量と精度</translation>
    </message>
    <message>
        <source>Trust horizon</source>
        <translation>信頼期間</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比較</translation>
    </message>
    <message>
        <source>Run the ticked methods against an accurate reference.</source>
        <translation>チェックした積分法を実行し、高精度の参照解と比べます。</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>スイープ</translation>
    </message>
    <message>
        <source>Vary each step or tolerance, and plot error against cost.</source>
        <translation>時間刻みや許容誤差を順に変え、計算量と誤差の関係をグラフにします。</translation>
    </message>
    <message>
        <source>Trust</source>
        <translation>信頼期間</translation>
    </message>
    <message>
        <source>Measure how long the scenario&apos;s own method can be trusted.</source>
        <translation>シナリオの積分法をいつまで信頼できるかを測定します。</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>エクスポート…</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>積分法</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>積分法</translation>
    </message>
    <message>
        <source>Step or tolerance</source>
        <translation>刻み / 許容誤差</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>Change the comparison</source>
        <translation>比較の設定を変更</translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation>比較中</translation>
    </message>
    <message>
        <source>Reset and play to watch the methods drift apart as ghosts.</source>
        <translation>リセットして再生すると、各積分法がずれていく様子をゴーストで見られます。</translation>
    </message>
    <message>
        <source>Sweeping</source>
        <translation>スイープ中</translation>
    </message>
    <message>
        <source>Measuring trust</source>
        <translation>信頼期間を測定中</translation>
    </message>
    <message>
        <source>Press Compare, Sweep or Trust</source>
        <translation>「比較」「スイープ」「信頼期間」を押してください</translation>
    </message>
    <message>
        <source>Export the table</source>
        <translation>表をエクスポート</translation>
    </message>
    <message>
        <source>Position error</source>
        <translation>位置誤差</translation>
    </message>
    <message>
        <source>Select a body</source>
        <translation>天体を選択してください</translation>
    </message>
    <message>
        <source>Force evaluations</source>
        <translation>力の評価回数</translation>
    </message>
    <message>
        <source>%1, order %2</source>
        <translation>%1、%2 次</translation>
    </message>
    <message>
        <source>Tighter run</source>
        <translation>高精度の計算</translation>
    </message>
    <message>
        <source>Nudged run</source>
        <translation>摂動を加えた計算</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>Worst body</source>
        <translation>誤差最大の天体</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>ステップ数</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>備考</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>天体</translation>
    </message>
    <message>
        <source>Within %1 until</source>
        <translation>誤差 %1 以内の期限</translation>
    </message>
    <message>
        <source>Lyapunov time</source>
        <translation>リアプノフ時間</translation>
    </message>
    <message>
        <source>the end</source>
        <translation>最後まで</translation>
    </message>
    <message>
        <source>no chaos seen</source>
        <translation>カオスは未検出</translation>
    </message>
    <message>
        <source>Time since %1</source>
        <translation>%1 からの時間</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>Beyond the trust horizon</source>
        <translation>信頼期間外</translation>
    </message>
    <message>
        <source>Measured from</source>
        <translation>測定の基準</translation>
    </message>
    <message>
        <source>Histogram of orbits</source>
        <translation>軌道のヒストグラム</translation>
    </message>
    <message>
        <source>Its parent</source>
        <translation>母天体</translation>
    </message>
    <message>
        <source>Select a body that orbits another</source>
        <translation>公転している天体を選択してください</translation>
    </message>
    <message>
        <source>Semi-major axis</source>
        <translation>軌道長半径</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>シナリオ</translation>
    </message>
    <message>
        <source>View</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>ステージ</translation>
    </message>
    <message>
        <source>State vector</source>
        <translation>状態ベクトル</translation>
    </message>
    <message>
        <source>Figure and spin</source>
        <translation>形状と自転</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>外観</translation>
    </message>
    <message>
        <source>Cloth</source>
        <translation>布</translation>
    </message>
    <message>
        <source>Wind speed</source>
        <translation>風速</translation>
    </message>
    <message>
        <source>Wind direction</source>
        <translation>風向</translation>
    </message>
    <message>
        <source>Sampling (Hz)</source>
        <translation>サンプリング (Hz)</translation>
    </message>
    <message>
        <source>Steps in a simulated second.</source>
        <translation>シミュレーション時間 1 秒あたりのステップ数。</translation>
    </message>
    <message>
        <source>Display (Hz)</source>
        <translation>描画 (Hz)</translation>
    </message>
    <message>
        <source>Pictures in a second. It changes no result.</source>
        <translation>1 秒あたりの描画回数。結果には影響しません。</translation>
    </message>
    <message>
        <source>Relative to the body that this one orbits.</source>
        <translation>母天体に対する値。</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速さ</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1 を変更</translation>
    </message>
    <message>
        <source>Change bodies</source>
        <translation>天体を変更</translation>
    </message>
    <message>
        <source>Move a body</source>
        <translation>天体を移動</translation>
    </message>
    <message>
        <source>Add a body</source>
        <translation>天体を追加</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>複製</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>恒星</translation>
    </message>
    <message>
        <source>Planet</source>
        <translation>惑星</translation>
    </message>
    <message>
        <source>Pointer</source>
        <translation>ポインター</translation>
    </message>
    <message>
        <source>The scenario now starts at %1.</source>
        <translation>シナリオの開始時点が %1 になりました。</translation>
    </message>
    <message>
        <source>%1 per pixel</source>
        <translation>1 ピクセルあたり %1</translation>
    </message>
    <message>
        <source>%1: voxel volume %2, exact %3</source>
        <translation>%1: ボクセル体積 %2、厳密値 %3</translation>
    </message>
    <message>
        <source>Bodies are enlarged</source>
        <translation>天体を拡大表示中</translation>
    </message>
    <message>
        <source>Strain</source>
        <translation>ひずみ</translation>
    </message>
    <message>
        <source>Force</source>
        <translation>力</translation>
    </message>
    <message>
        <source>Distances are compressed</source>
        <translation>距離を圧縮表示中</translation>
    </message>
    <message>
        <source>Frame: %1</source>
        <translation>座標系: %1</translation>
    </message>
    <message>
        <source>Right-click to create a body</source>
        <translation>右クリックで天体を作成</translation>
    </message>
    <message>
        <source>Ghosts show the compared methods</source>
        <translation>ゴーストは比較した積分法の結果です</translation>
    </message>
    <message>
        <source>The picture %1 cannot be read: %2</source>
        <translation>画像 %1 を読み込めません: %2</translation>
    </message>
    <message>
        <source>Pull the cloth</source>
        <translation>布を引っ張る</translation>
    </message>
    <message>
        <source>Turn off compressed distances to place a body with the mouse.</source>
        <translation>マウスで天体を配置するには「距離を圧縮」をオフにしてください。</translation>
    </message>
    <message>
        <source>Cut the cloth</source>
        <translation>布を切る</translation>
    </message>
    <message>
        <source>Pin or unpin</source>
        <translation>固定 / 固定解除</translation>
    </message>
    <message>
        <source>The graphics cannot make a picture this large.</source>
        <translation>このグラフィックス環境では、この大きさの画像を作成できません。</translation>
    </message>
    <message>
        <source>3D view</source>
        <translation>3D ビュー</translation>
    </message>
    <message>
        <source>Log x</source>
        <translation>x 対数</translation>
    </message>
    <message>
        <source>Log y</source>
        <translation>y 対数</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>グラフ</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%2 で %1</translation>
    </message>
    <message>
        <source>Export the plot</source>
        <translation>グラフをエクスポート</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>選択…</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>サンプル</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>システムに合わせる</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>ライト</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>ダーク</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>言語</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>テーマ</translation>
    </message>
    <message>
        <source>Solar-system API</source>
        <translation>太陽系 API</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>The language changes when Orrery next starts.</source>
        <translation>言語は Orrery の次回起動時に切り替わります。</translation>
    </message>
    <message>
        <source>Drag; arrow keys</source>
        <translation>ドラッグ、矢印キー</translation>
    </message>
    <message>
        <source>Turn the view</source>
        <translation>視点を回転</translation>
    </message>
    <message>
        <source>Right-drag; Shift and arrow keys</source>
        <translation>右ドラッグ、Shift + 矢印キー</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>視点を平行移動</translation>
    </message>
    <message>
        <source>Wheel; + and -</source>
        <translation>ホイール、+ と -</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>ズーム</translation>
    </message>
    <message>
        <source>Ctrl and arrow keys</source>
        <translation>Ctrl + 矢印キー</translation>
    </message>
    <message>
        <source>Move the lamp</source>
        <translation>ランプを動かす</translation>
    </message>
    <message>
        <source>Double-click a body</source>
        <translation>天体をダブルクリック</translation>
    </message>
    <message>
        <source>Look closely</source>
        <translation>近くで見る</translation>
    </message>
    <message>
        <source>Drag a body, its arrow or the cloth</source>
        <translation>天体、その矢印、布をドラッグ</translation>
    </message>
    <message>
        <source>Move it</source>
        <translation>動かす</translation>
    </message>
    <message>
        <source>Right-click</source>
        <translation>右クリック</translation>
    </message>
    <message>
        <source>Create a body, or pin the cloth</source>
        <translation>天体を作成、または布を固定</translation>
    </message>
    <message>
        <source>Middle-click</source>
        <translation>中クリック</translation>
    </message>
    <message>
        <source>Gravitating pointer</source>
        <translation>重力ポインター</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>ショートカット</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>キー</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>A workbench for gravity and cloth that shows how far its results can be trusted. Free software under the GNU GPL, version 3 or later.</source>
        <translation>結果をどこまで信頼できるかがわかる、重力と布のワークベンチです。GNU GPL バージョン 3 以降に基づく自由ソフトウェアです。</translation>
    </message>
    <message>
        <source>Figures: JPL (DE421, DE430, Horizons), the IAU, and Solar System OpenData. Maps: the Xplanet and OpenUniverse projects, with imagery from NASA, read from their installed packages.</source>
        <translation>数値: JPL (DE421、DE430、Horizons)、IAU、Solar System OpenData。表面マップ: Xplanet と OpenUniverse の各プロジェクト (NASA の画像を使用)。インストール済みのパッケージから読み込みます。</translation>
    </message>
    <message>
        <source>Built with Qt, QCustomPlot, Eigen, Highway, oneTBB, libcsv and Assimp. Vector instructions in use: %1.</source>
        <translation>Qt、QCustomPlot、Eigen、Highway、oneTBB、libcsv、Assimp を使用しています。使用中のベクトル命令: %1。</translation>
    </message>
    <message>
        <source>Horizons needs a gravity scenario with an epoch. Set one under Properties &gt; Scenario.</source>
        <translation>Horizons を使うには、元期のある重力シナリオが必要です。「プロパティ &gt; シナリオ」で元期を設定してください。</translation>
    </message>
    <message>
        <source>Asking Horizons</source>
        <translation>Horizons に問い合わせ中</translation>
    </message>
    <message>
        <source>Add from Horizons</source>
        <translation>Horizons から追加</translation>
    </message>
    <message>
        <source>Which one do you mean?</source>
        <translation>どの天体ですか?</translation>
    </message>
    <message>
        <source>Random look</source>
        <translation>ランダムな外観</translation>
    </message>
    <message>
        <source>Pick a surface, colour and pattern at random.</source>
        <translation>表面、色、模様をランダムに選びます。</translation>
    </message>
    <message>
        <source>New body</source>
        <translation>新しい天体</translation>
    </message>
    <message>
        <source>Drag the green arrow to change the velocity, then play.</source>
        <translation>緑の矢印をドラッグして速度を変えてから、再生してください。</translation>
    </message>
    <message>
        <source>Asteroid</source>
        <translation>小惑星</translation>
    </message>
    <message>
        <source>Generate bodies</source>
        <translation>天体を生成</translation>
    </message>
    <message>
        <source>Generating</source>
        <translation>生成中</translation>
    </message>
    <message>
        <source>Add planets by name</source>
        <translation>名前で惑星を追加</translation>
    </message>
    <message>
        <source>Planets and moons, with commas between them.</source>
        <translation>惑星や衛星の名前を「、」か「,」で区切って入力します。</translation>
    </message>
    <message>
        <source>“%1” is not in the catalogue. %2</source>
        <translation>「%1」はカタログにありません。%2</translation>
    </message>
    <message>
        <source>Go to</source>
        <translation>日時へ移動</translation>
    </message>
    <message>
        <source>A body or spacecraft, by name or number, such as Ceres, 499 or Voyager 1.</source>
        <translation>天体や探査機の英語名または番号 (例: Ceres、499、Voyager 1)。</translation>
    </message>
    <message>
        <source>Horizons answers for one body at a time. Select at most %1.</source>
        <translation>Horizons には 1 天体ずつ問い合わせます。選択は %1 個までにしてください。</translation>
    </message>
    <message>
        <source>Refresh from Horizons</source>
        <translation>Horizons から更新</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>幅</translation>
    </message>
    <message>
        <source>In pixels.</source>
        <translation>ピクセル単位。</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高さ</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>フレーム数</translation>
    </message>
    <message>
        <source>How many pictures to save.</source>
        <translation>保存する画像の枚数。</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>間隔</translation>
    </message>
    <message>
        <source>The simulated time between samples.</source>
        <translation>サンプル間のシミュレーション時間。</translation>
    </message>
    <message>
        <source>On white</source>
        <translation>白い背景</translation>
    </message>
    <message>
        <source>For paper. Otherwise it is on black.</source>
        <translation>印刷向けです。オフなら背景は黒になります。</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>保存中</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 を保存しました。</translation>
    </message>
    <message>
        <source>Export the bodies</source>
        <translation>天体をエクスポート</translation>
    </message>
    <message>
        <source>Export the cloth</source>
        <translation>布をエクスポート</translation>
    </message>
    <message>
        <source>Run the scenario first. A trajectory goes from its start, or its last edit, to the present.</source>
        <translation>先にシナリオを実行してください。軌跡は、開始時点または最後の編集から現時点までが対象です。</translation>
    </message>
    <message>
        <source>Export the trajectories</source>
        <translation>軌跡をエクスポート</translation>
    </message>
    <message>
        <source>Save a picture</source>
        <translation>画像を保存</translation>
    </message>
    <message>
        <source>Export the view as vectors</source>
        <translation>ビューをベクター形式でエクスポート</translation>
    </message>
    <message>
        <source>Record frames</source>
        <translation>フレームを記録</translation>
    </message>
    <message>
        <source>The scenario has changes that are not saved. Save them?</source>
        <translation>シナリオに未保存の変更があります。保存しますか?</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>開いています</translation>
    </message>
    <message>
        <source>Save the run as it stands</source>
        <translation>現在の実行状態を保存</translation>
    </message>
    <message>
        <source>Save the starting conditions</source>
        <translation>初期条件を保存</translation>
    </message>
    <message>
        <source>Saved the run as it stands.</source>
        <translation>現在の実行状態を保存しました。</translation>
    </message>
    <message>
        <source>Saved the starting conditions.</source>
        <translation>初期条件を保存しました。</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>ツールバー</translation>
    </message>
    <message>
        <source>OpenGL 3.3 is not available, so the view is drawn in software, without maps or the stage.</source>
        <translation>OpenGL 3.3 を利用できないため、ソフトウェアで描画します。表面マップとステージは表示されません。</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>プロパティ</translation>
    </message>
    <message>
        <source>Plots</source>
        <translation>グラフ</translation>
    </message>
    <message>
        <source>Integrator lab</source>
        <translation>積分法ラボ</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>無題</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新規</translation>
    </message>
    <message>
        <source>New, without units (G = 1)</source>
        <translation>新規 (単位なし、G = 1)</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>開く…</translation>
    </message>
    <message>
        <source>Scenarios</source>
        <translation>シナリオ</translation>
    </message>
    <message>
        <source>Open recent</source>
        <translation>最近使ったファイル</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Save the starting conditions as…</source>
        <translation>初期条件に名前を付けて保存…</translation>
    </message>
    <message>
        <source>Save the run as it stands…</source>
        <translation>現在の実行状態を保存…</translation>
    </message>
    <message>
        <source>Import a table…</source>
        <translation>表をインポート…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>エクスポート</translation>
    </message>
    <message>
        <source>Bodies as CSV…</source>
        <translation>天体 (CSV)…</translation>
    </message>
    <message>
        <source>Trajectories as CSV…</source>
        <translation>軌跡 (CSV)…</translation>
    </message>
    <message>
        <source>Cloth as OBJ…</source>
        <translation>布 (OBJ)…</translation>
    </message>
    <message>
        <source>Plot…</source>
        <translation>グラフ…</translation>
    </message>
    <message>
        <source>The lab&apos;s table…</source>
        <translation>ラボの表…</translation>
    </message>
    <message>
        <source>Picture of the view…</source>
        <translation>ビューの画像…</translation>
    </message>
    <message>
        <source>View as SVG or PDF…</source>
        <translation>ビュー (SVG / PDF)…</translation>
    </message>
    <message>
        <source>Numbered frames…</source>
        <translation>連番フレーム…</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>設定…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編集(&amp;E)</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>貼り付け</translation>
    </message>
    <message>
        <source>Select nothing</source>
        <translation>選択を解除</translation>
    </message>
    <message>
        <source>Generate a ring, belt, cluster or galaxy…</source>
        <translation>環・帯・星団・銀河を生成…</translation>
    </message>
    <message>
        <source>Add planets by name…</source>
        <translation>名前で惑星を追加…</translation>
    </message>
    <message>
        <source>Add from JPL Horizons…</source>
        <translation>JPL Horizons から追加…</translation>
    </message>
    <message>
        <source>Fetch the catalogue</source>
        <translation>カタログを取得</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>実行(&amp;R)</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>再生</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>コマ送り</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>逆再生</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>遅く</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>速く</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>リセット</translation>
    </message>
    <message>
        <source>Go to…</source>
        <translation>日時へ移動…</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>一時停止</translation>
    </message>
    <message>
        <source>Compare methods</source>
        <translation>積分法を比較</translation>
    </message>
    <message>
        <source>Cancel the work in progress</source>
        <translation>実行中の処理をキャンセル</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>Fit all</source>
        <translation>全体を表示</translation>
    </message>
    <message>
        <source>Follow the selected body</source>
        <translation>選択した天体を追跡</translation>
    </message>
    <message>
        <source>Switch between planets, moons and both</source>
        <translation>惑星・衛星・両方を切り替え</translation>
    </message>
    <message>
        <source>Meshes</source>
        <translation>メッシュ</translation>
    </message>
    <message>
        <source>Voxels</source>
        <translation>ボクセル</translation>
    </message>
    <message>
        <source>Music for the stage…</source>
        <translation>ステージの音楽…</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>音楽</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>ツール(&amp;T)</translation>
    </message>
    <message>
        <source>Of the gravitating pointer.</source>
        <translation>重力ポインターの質量。</translation>
    </message>
    <message>
        <source>&amp;Window</source>
        <translation>ウィンドウ(&amp;W)</translation>
    </message>
    <message>
        <source>Only the view</source>
        <translation>ビューのみ表示</translation>
    </message>
    <message>
        <source>Reset the layout</source>
        <translation>レイアウトをリセット</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>About this scenario</source>
        <translation>このシナリオについて</translation>
    </message>
    <message>
        <source>About Orrery</source>
        <translation>Orrery について</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>進行状況</translation>
    </message>
    <message>
        <source>Asked %1/s, reached %2/s</source>
        <translation>指定 %1/s、実測 %2/s</translation>
    </message>
    <message>
        <source>When the computer cannot keep up, the clock slows. The results stay the same.</source>
        <translation>計算が追いつかないときは、時間の進みが遅くなります。結果は変わりません。</translation>
    </message>
    <message>
        <source>Preparing the run…</source>
        <translation>計算を準備しています…</translation>
    </message>
    <message>
        <source>Computing</source>
        <translation>計算中</translation>
    </message>
    <message>
        <source>The horizontal speed of the wind.</source>
        <translation>風の水平方向の速さ。</translation>
    </message>
    <message>
        <source>Where the wind blows to. 0 is along the flag.</source>
        <translation>風が吹いていく向き。0 は旗に沿った向きです。</translation>
    </message>
    <message>
        <source>%1 exists already. Choose another name for the frames.</source>
        <translation>%1 はすでに存在します。フレームには別の名前を選んでください。</translation>
    </message>
    <message>
        <source>The scenario changed in the meantime, so nothing was added. Try again.</source>
        <translation>処理中にシナリオが変更されたため、何も追加されませんでした。もう一度お試しください。</translation>
    </message>
    <message>
        <source>There is no run to save. Save the starting conditions instead.</source>
        <translation>保存できる計算がありません。代わりに初期条件を保存してください。</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>単位</translation>
    </message>
    <message>
        <source>Unit of time</source>
        <translation>時間の単位</translation>
    </message>
    <message>
        <source>%1, on %2</source>
        <translation>%1、%2 で計算</translation>
    </message>
    <message>
        <source>Force terms</source>
        <translation>力の項</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Remove the current term.</source>
        <translation>現在の項を削除します。</translation>
    </message>
    <message>
        <source>Remove a force</source>
        <translation>力を削除</translation>
    </message>
    <message>
        <source>Add a force besides gravity.</source>
        <translation>重力以外の力を追加します。</translation>
    </message>
    <message>
        <source>Switch a force on</source>
        <translation>力をオンにする</translation>
    </message>
    <message>
        <source>Switch a force off</source>
        <translation>力をオフにする</translation>
    </message>
    <message>
        <source>A collision has removed a force from this run. Reset before changing the others.</source>
        <translation>衝突により、この計算から力が 1 つなくなりました。ほかの力を変更する前にリセットしてください。</translation>
    </message>
    <message>
        <source>Add a force</source>
        <translation>力を追加</translation>
    </message>
    <message>
        <source>Add drag, tides, radiation or another force. Relativity is under Properties &gt; Scenario, and a body&apos;s bulge under Properties &gt; Body.</source>
        <translation>抵抗、潮汐、放射などの力を追加できます。相対論は「プロパティ &gt; シナリオ」に、天体のふくらみは「プロパティ &gt; 天体」にあります。</translation>
    </message>
    <message>
        <source>Comparing with the table</source>
        <translation>表と比較中</translation>
    </message>
    <message>
        <source>The run beside the table</source>
        <translation>計算結果と表の比較</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日時</translation>
    </message>
    <message>
        <source>From the centre</source>
        <translation>中心からの距離</translation>
    </message>
    <message>
        <source>From the run</source>
        <translation>計算結果とのずれ</translation>
    </message>
    <message>
        <source>Keep a body that is here already</source>
        <translation>すでにある天体は残す</translation>
    </message>
    <message>
        <source>Replace a body that is here already</source>
        <translation>すでにある天体は置き換える</translation>
    </message>
    <message>
        <source>The units of numbers that name none</source>
        <translation>単位のない数値の単位</translation>
    </message>
    <message>
        <source>Units: as the file says</source>
        <translation>単位: ファイルのとおり</translation>
    </message>
    <message>
        <source>No units (G = 1)</source>
        <translation>単位なし (G = 1)</translation>
    </message>
    <message>
        <source>Choose a system</source>
        <translation>系を選択</translation>
    </message>
    <message>
        <source>%1. It needs an answer: see the note below.</source>
        <translation>%1。指定が必要です。下の注記を見てください。</translation>
    </message>
    <message>
        <source>The first bodies</source>
        <translation>先頭の天体</translation>
    </message>
    <message>
        <source>Take as m x y z vx vy vz</source>
        <translation>m x y z vx vy vz とみなす</translation>
    </message>
    <message>
        <source>The usual columns of an N-body snapshot.</source>
        <translation>N 体スナップショットの一般的な列。</translation>
    </message>
    <message>
        <source>What becomes of a real body that the scenario has already.</source>
        <translation>シナリオにすでにある実在の天体の扱い。</translation>
    </message>
    <message>
        <source>Compare the run with the later rows</source>
        <translation>計算結果を後続の行と比較する</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Epoch</source>
        <translation>元期</translation>
    </message>
    <message>
        <source>Peak energy error</source>
        <translation>最大エネルギー誤差</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>The step before (Ctrl+PgUp)</source>
        <translation>前のステップ (Ctrl+PgUp)</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>次へ</translation>
    </message>
    <message>
        <source>The next step (Ctrl+PgDown)</source>
        <translation>次のステップ (Ctrl+PgDown)</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>編集</translation>
    </message>
    <message>
        <source>Write or change the lesson.</source>
        <translation>レッスンを作成、または変更します。</translation>
    </message>
    <message>
        <source>Change the lesson</source>
        <translation>レッスンを変更</translation>
    </message>
    <message>
        <source>Remove a step</source>
        <translation>ステップを削除</translation>
    </message>
    <message>
        <source>Add a step</source>
        <translation>ステップを追加</translation>
    </message>
    <message>
        <source>Add a step after this one, with the view as it is now.</source>
        <translation>現在の表示のまま、この後にステップを追加します。</translation>
    </message>
    <message>
        <source>Take the view</source>
        <translation>表示を記録</translation>
    </message>
    <message>
        <source>Give this step the view, the tools and the time as they are now.</source>
        <translation>現在の表示、ツール、時刻をこのステップに記録します。</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>ステップ %1</translation>
    </message>
    <message>
        <source>No lesson yet</source>
        <translation>レッスンはまだありません</translation>
    </message>
    <message>
        <source>Press Edit to write one. Each step keeps a view, with its tools, and some text.</source>
        <translation>「編集」を押して作成します。各ステップには、表示とツール、そして本文を保存できます。</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Burns</source>
        <translation>噴射</translation>
    </message>
    <message>
        <source>Remove the current burn.</source>
        <translation>現在の噴射を削除します。</translation>
    </message>
    <message>
        <source>Add a burn</source>
        <translation>噴射を追加</translation>
    </message>
    <message>
        <source>Add a burn of the selected body now. A right click on its path or on the timeline adds one there.</source>
        <translation>選択した天体の噴射を現在の時刻に追加します。経路やタイムラインを右クリックすると、その位置に追加できます。</translation>
    </message>
    <message>
        <source>Select a body to plan its burns.</source>
        <translation>噴射を計画する天体を選択してください。</translation>
    </message>
    <message>
        <source>Total Δv: %1</source>
        <translation>Δv の合計: %1</translation>
    </message>
    <message>
        <source>Final orbit: %1 to %2</source>
        <translation>最終軌道: %1 から %2</translation>
    </message>
    <message>
        <source>Final orbit: open, from %1</source>
        <translation>最終軌道: 開いた軌道、近点 %1</translation>
    </message>
    <message>
        <source>Closest approach: %1 at %2, passing at %3</source>
        <translation>最接近: %2 に %1、相対速度 %3</translation>
    </message>
    <message>
        <source>%1 at %2: %3</source>
        <translation>%1、%2: %3</translation>
    </message>
    <message>
        <source>Select one of two planets</source>
        <translation>2 つの惑星の一方を選択してください</translation>
    </message>
    <message>
        <source>What to plot it against</source>
        <translation>横軸にとる量</translation>
    </message>
    <message>
        <source>Across bodies</source>
        <translation>天体ごとに表示</translation>
    </message>
    <message>
        <source>against time</source>
        <translation>横軸: 時間</translation>
    </message>
    <message>
        <source>against: %1</source>
        <translation>横軸: %1</translation>
    </message>
    <message>
        <source>Its neighbour</source>
        <translation>隣の惑星</translation>
    </message>
    <message>
        <source>Processor or GPU</source>
        <translation>プロセッサーまたは GPU</translation>
    </message>
    <message>
        <source>More</source>
        <translation>その他</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>測定</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>場</translation>
    </message>
    <message>
        <source>From a surface</source>
        <translation>表面から見る</translation>
    </message>
    <message>
        <source>Camera and lamp</source>
        <translation>カメラとランプ</translation>
    </message>
    <message>
        <source>More of the orbit</source>
        <translation>その他の軌道要素</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Survival time</source>
        <translation>生存時間</translation>
    </message>
    <message>
        <source>Closest approach</source>
        <translation>最接近距離</translation>
    </message>
    <message>
        <source>What to measure in each run</source>
        <translation>各計算で測定する量</translation>
    </message>
    <message>
        <source>How long each run lasts</source>
        <translation>各計算の期間</translation>
    </message>
    <message>
        <source>Vary</source>
        <translation>変える値</translation>
    </message>
    <message>
        <source>And vary</source>
        <translation>もう 1 つ</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>期間</translation>
    </message>
    <message>
        <source>A property, or any path that --set takes</source>
        <translation>プロパティ、または --set に指定できる任意のパス</translation>
    </message>
    <message>
        <source>First value</source>
        <translation>最初の値</translation>
    </message>
    <message>
        <source>Last value</source>
        <translation>最後の値</translation>
    </message>
    <message>
        <source>Number of values</source>
        <translation>値の個数</translation>
    </message>
    <message>
        <source>Nothing else</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>“%1” is not a number of this scenario.</source>
        <translation>「%1」はこのシナリオの数値ではありません。</translation>
    </message>
    <message>
        <source>the first and the last value are the same.</source>
        <translation>最初の値と最後の値が同じです。</translation>
    </message>
    <message>
        <source>Stop, and keep the runs that are done.</source>
        <translation>停止し、完了した計算は残します。</translation>
    </message>
    <message>
        <source>Scan</source>
        <translation>スキャン</translation>
    </message>
    <message>
        <source>Run the starting conditions once for each value.</source>
        <translation>値ごとに 1 回ずつ、初期条件から計算します。</translation>
    </message>
    <message>
        <source>MEGNO over time</source>
        <translation>MEGNO の時間変化</translation>
    </message>
    <message>
        <source>Measure the chaos of the starting conditions as they are.</source>
        <translation>現在の初期条件のカオスを測定します。</translation>
    </message>
    <message>
        <source>Scanning</source>
        <translation>スキャン中</translation>
    </message>
    <message>
        <source>Runs done: %1 of %2. Click one to open it.</source>
        <translation>完了した計算: %1 / %2。クリックすると開きます。</translation>
    </message>
    <message>
        <source>Failed or doubtful: %1. Point at one for the reason.</source>
        <translation>失敗または疑わしい計算: %1。ポインターを合わせると理由が出ます。</translation>
    </message>
    <message>
        <source>No value</source>
        <translation>値なし</translation>
    </message>
    <message>
        <source>This scan is of another scenario. Press Scan for the one that is open.</source>
        <translation>これは別のシナリオのスキャンです。開いているシナリオには「スキャン」を押してください。</translation>
    </message>
    <message>
        <source>Open a run of the scan</source>
        <translation>スキャンの計算を開く</translation>
    </message>
    <message>
        <source>Run %1 of the scan is open. Play it, or undo to go back.</source>
        <translation>スキャンの計算 %1 を開きました。再生するか、元に戻してください。</translation>
    </message>
    <message>
        <source>There is no scan to export yet.</source>
        <translation>エクスポートできるスキャンはまだありません。</translation>
    </message>
    <message>
        <source>Export the scan</source>
        <translation>スキャンをエクスポート</translation>
    </message>
    <message>
        <source>Measuring chaos</source>
        <translation>カオスを測定中</translation>
    </message>
    <message>
        <source>Regular motion</source>
        <translation>規則的な運動</translation>
    </message>
    <message>
        <source>Results of the scan</source>
        <translation>スキャンの結果</translation>
    </message>
    <message>
        <source>Press Scan</source>
        <translation>「スキャン」を押してください</translation>
    </message>
    <message>
        <source>New moon</source>
        <translation>新しい衛星</translation>
    </message>
    <message>
        <source>Spacecraft</source>
        <translation>宇宙機</translation>
    </message>
    <message>
        <source>Comet</source>
        <translation>彗星</translation>
    </message>
    <message>
        <source>Add a star or a planet first.</source>
        <translation>先に恒星か惑星を追加してください。</translation>
    </message>
    <message>
        <source>%1 is too fast or too far out to stay with %2.</source>
        <translation>%1 は速すぎるか遠すぎるため、%2 の周りにとどまれません。</translation>
    </message>
    <message>
        <source>The orbit of %1 passes through %2.</source>
        <translation>%1 の軌道は %2 の内部を通ります。</translation>
    </message>
    <message>
        <source>%1 was put on a circular orbit, as its old velocity would have carried it away.</source>
        <translation>元の速度では飛び去ってしまうため、%1 を円軌道に乗せました。</translation>
    </message>
    <message>
        <source>must be above 0.</source>
        <translation>0 より大きい値にしてください。</translation>
    </message>
    <message>
        <source>The scenario changed in the meantime, so the edit was not made. Try again.</source>
        <translation>その間にシナリオが変わったため、編集は行われませんでした。もう一度試してください。</translation>
    </message>
    <message>
        <source>That is before the edit at %1. Reset, or go back on the timeline, first.</source>
        <translation>それは %1 の編集より前です。先にリセットするか、タイムラインを戻してください。</translation>
    </message>
    <message>
        <source>“%1” is not a unit of this quantity. Use one like %2.</source>
        <translation>「%1」はこの量の単位ではありません。%2 などを使ってください。</translation>
    </message>
    <message>
        <source>Change a burn</source>
        <translation>噴射を変更</translation>
    </message>
    <message>
        <source>Remove a burn</source>
        <translation>噴射を削除</translation>
    </message>
    <message>
        <source>Acceleration %1</source>
        <translation>加速度 %1</translation>
    </message>
    <message>
        <source>Force %1</source>
        <translation>力 %1</translation>
    </message>
    <message>
        <source>%1 on %2: %3</source>
        <translation>%2 への%1: %3</translation>
    </message>
    <message>
        <source>Velocity %1</source>
        <translation>速度 %1</translation>
    </message>
    <message>
        <source>Drag to measure a distance</source>
        <translation>ドラッグして距離を測ります</translation>
    </message>
    <message>
        <source>The ruler needs a view that is to scale</source>
        <translation>定規は縮尺どおりの表示でのみ使えます</translation>
    </message>
    <message>
        <source>The pointer pulls with %1; middle-click to stop</source>
        <translation>ポインターが %1 の質量で引いています。中クリックで停止</translation>
    </message>
    <message>
        <source>Select a body with mass that orbits another</source>
        <translation>ほかの天体を回る、質量のある天体を選択してください</translation>
    </message>
    <message>
        <source>Effective potential</source>
        <translation>有効ポテンシャル</translation>
    </message>
    <message>
        <source>Zero velocity, Jacobi constant %1</source>
        <translation>ゼロ速度、ヤコビ定数 %1</translation>
    </message>
    <message>
        <source>For a zero-velocity curve, select a third body in the rotating frame</source>
        <translation>ゼロ速度曲線を描くには、回転系で第 3 の天体を選択してください</translation>
    </message>
    <message>
        <source>Dashed circles are Hill spheres</source>
        <translation>破線の円はヒル球です</translation>
    </message>
    <message>
        <source>Prograde</source>
        <translation>順行方向</translation>
    </message>
    <message>
        <source>Radial</source>
        <translation>動径方向</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>法線方向</translation>
    </message>
    <message>
        <source>%1 at closest: %2</source>
        <translation>最接近時の%1: %2</translation>
    </message>
    <message>
        <source>East</source>
        <translation>東</translation>
    </message>
    <message>
        <source>North</source>
        <translation>北</translation>
    </message>
    <message>
        <source>West</source>
        <translation>西</translation>
    </message>
    <message>
        <source>South</source>
        <translation>南</translation>
    </message>
    <message>
        <source>From %1, at latitude %2 and longitude %3</source>
        <translation>%1 の緯度 %2、経度 %3 から</translation>
    </message>
    <message>
        <source>Periapsis %1</source>
        <translation>近点 %1</translation>
    </message>
    <message>
        <source>Apoapsis %1</source>
        <translation>遠点 %1</translation>
    </message>
    <message>
        <source>Empty focus</source>
        <translation>空の焦点</translation>
    </message>
    <message>
        <source>To the foci: %1 + %2 = %3</source>
        <translation>焦点までの距離: %1 + %2 = %3</translation>
    </message>
    <message>
        <source>An open orbit has no period to divide</source>
        <translation>開いた軌道には、分割する周期がありません</translation>
    </message>
    <message>
        <source>Each sector is swept in %1</source>
        <translation>各扇形を %1 で掃きます</translation>
    </message>
    <message>
        <source>Fitted slope %1</source>
        <translation>近似直線の傾き %1</translation>
    </message>
    <message>
        <source>Nothing to plot yet</source>
        <translation>まだ描くものがありません</translation>
    </message>
    <message>
        <source>Right-click a predicted path or the timeline</source>
        <translation>予測経路またはタイムラインを右クリック</translation>
    </message>
    <message>
        <source>A date, a time since the start such as 50 yr, or +1000 yr for a time from now. A date may end in UTC or TDB.</source>
        <translation>日時、開始からの時間 (50 yr など)、または現在からの時間 (+1000 yr など)。日時の末尾には UTC か TDB を付けられます。</translation>
    </message>
    <message>
        <source>Length (s)</source>
        <translation>長さ (s)</translation>
    </message>
    <message>
        <source>How long the video plays.</source>
        <translation>動画の再生時間。</translation>
    </message>
    <message>
        <source>Playback speed</source>
        <translation>再生速度</translation>
    </message>
    <message>
        <source>The simulated time in a second of video.</source>
        <translation>動画 1 秒あたりのシミュレーション時間。</translation>
    </message>
    <message>
        <source>Record a video</source>
        <translation>動画を録画</translation>
    </message>
    <message>
        <source>Start page…</source>
        <translation>スタートページ…</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>レッスン</translation>
    </message>
    <message>
        <source>Scan…</source>
        <translation>スキャン…</translation>
    </message>
    <message>
        <source>Video as MP4 or GIF…</source>
        <translation>動画 (MP4 または GIF)…</translation>
    </message>
    <message>
        <source>A star or planet</source>
        <translation>恒星または惑星</translation>
    </message>
    <message>
        <source>A moon of the selected body</source>
        <translation>選択した天体の衛星</translation>
    </message>
    <message>
        <source>A spacecraft about the selected body</source>
        <translation>選択した天体を回る宇宙機</translation>
    </message>
    <message>
        <source>A comet</source>
        <translation>彗星</translation>
    </message>
    <message>
        <source>Forces</source>
        <translation>力</translation>
    </message>
    <message>
        <source>Mission</source>
        <translation>ミッション</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>レッスン</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目次</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>マニュアル</translation>
    </message>
    <message>
        <source>Show or hide the plots</source>
        <translation>グラフの表示 / 非表示</translation>
    </message>
    <message>
        <source>Projector mode</source>
        <translation>プロジェクターモード</translation>
    </message>
    <message>
        <source>Next step of the lesson</source>
        <translation>レッスンの次のステップ</translation>
    </message>
    <message>
        <source>Previous step of the lesson</source>
        <translation>レッスンの前のステップ</translation>
    </message>
    <message>
        <source>Lessons and examples</source>
        <translation>レッスンと例</translation>
    </message>
    <message>
        <source>A video needs the program ffmpeg. Install it, or export numbered frames.</source>
        <translation>動画には ffmpeg が必要です。インストールするか、連番画像をエクスポートしてください。</translation>
    </message>
    <message>
        <source>ffmpeg could not make the video. %1</source>
        <translation>ffmpeg で動画を作成できませんでした。%1</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>録画中</translation>
    </message>
    <message>
        <source>The recording was stopped, because the run did not reach its next frame.</source>
        <translation>計算が次のフレームに届かなかったため、録画を中止しました。</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>探すもの</translation>
    </message>
    <message>
        <source>Seen from</source>
        <translation>観測する天体</translation>
    </message>
    <message>
        <source>Searching</source>
        <translation>検索中</translation>
    </message>
    <message>
        <source>Show this page when Orrery starts</source>
        <translation>Orrery の起動時にこのページを表示する</translation>
    </message>
    <message>
        <source>Start page</source>
        <translation>スタートページ</translation>
    </message>
    <message>
        <source>Use the GPU</source>
        <translation>GPU を使う</translation>
    </message>
    <message>
        <source>Error about %1 of an orbit</source>
        <translation>誤差は軌道の約 %1</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>タイムライン</translation>
    </message>
    <message>
        <source>Burn of %1: %2</source>
        <translation>%1 の噴射: %2</translation>
    </message>
    <message>
        <source>Drag to go back and forth. A right click adds a burn.</source>
        <translation>ドラッグで時間を行き来します。右クリックで噴射を追加します。</translation>
    </message>
    <message>
        <source>The stopwatch measures simulated time.</source>
        <translation>ストップウォッチはシミュレーション内の時間を計ります。</translation>
    </message>
    <message>
        <source>The time since the start.</source>
        <translation>開始からの時間。</translation>
    </message>
    <message>
        <source>TDB is Barycentric Dynamical Time, the even time of the planets&apos; motion. It is now about 69 s ahead of UTC, the time of clocks. The Run menu switches between them.</source>
        <translation>TDB (太陽系力学時) は、惑星の運動を記述する一様な時刻系です。現在は時計の時刻である UTC より約 69 秒進んでいます。Ctrl+U で切り替えられます。</translation>
    </message>
    <message>
        <source>%1/s</source>
        <translation>%1/s</translation>
    </message>
    <message>
        <source>Dates in UTC</source>
        <translation>日時を UTC で表示</translation>
    </message>
    <message>
        <source>Compute on the GPU</source>
        <translation>GPU で計算</translation>
    </message>
    <message>
        <source>Opening the GPU</source>
        <translation>GPU を準備中</translation>
    </message>
    <message>
        <source>Stand on the selected body, or leave it</source>
        <translation>選択した天体に立つ / 離れる</translation>
    </message>
    <message>
        <source>&amp;Measure</source>
        <translation>測定(&amp;M)</translation>
    </message>
    <message>
        <source>Start or stop the stopwatch</source>
        <translation>ストップウォッチの開始 / 停止</translation>
    </message>
    <message>
        <source>Set the stopwatch to zero</source>
        <translation>ストップウォッチを 0 に戻す</translation>
    </message>
    <message>
        <source>Start/stop</source>
        <translation>開始/停止</translation>
    </message>
    <message>
        <source>Zero</source>
        <translation>リセット</translation>
    </message>
    <message>
        <source>Mass of the pointer…</source>
        <translation>ポインターの質量…</translation>
    </message>
    <message>
        <source>Force arrows longer than the view are left out</source>
        <translation>画面より長い力の矢印は省いています</translation>
    </message>
    <message>
        <source>Save the scenario&apos;s plots as PDF, SVG, PNG or CSV, and exit.</source>
        <translation>シナリオのグラフを PDF、SVG、PNG、CSV のいずれかで保存して終了します。</translation>
    </message>
    <message>
        <source>Listed: %1 of %2</source>
        <translation>表示中: %2 件中 %1 件</translation>
    </message>
    <message>
        <source>Search, or a &gt; 2 au and e &lt; 0.1</source>
        <translation>検索、または a &gt; 2 au and e &lt; 0.1</translation>
    </message>
    <message>
        <source>A part of a name, or a condition on any columns, such as “a &gt; 2 au and e &lt; 0.1” or “parent = Jupiter”. Point at a column&apos;s header for its key.</source>
        <translation>名前の一部、または「a &gt; 2 au and e &lt; 0.1」「parent = Jupiter」のような列の条件。列のキーは見出しを指すと表示されます。</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Choose the columns, and the units of the table and the plots.</source>
        <translation>列と、表やグラフの単位を選びます。</translation>
    </message>
    <message>
        <source>Select some cells first.</source>
        <translation>先にセルを選択してください。</translation>
    </message>
    <message>
        <source>Bodies copied: %1.</source>
        <translation>コピーした天体: %1。</translation>
    </message>
    <message>
        <source>Select two or more cells in one column of numbers.</source>
        <translation>数値の列 1 つの中で、2 つ以上のセルを選択してください。</translation>
    </message>
    <message>
        <source>First</source>
        <translation>最初の値</translation>
    </message>
    <message>
        <source>Last</source>
        <translation>最後の値</translation>
    </message>
    <message>
        <source>In equal ratios</source>
        <translation>等比にする</translation>
    </message>
    <message>
        <source>Fill a series: %1</source>
        <translation>連続データの入力: %1</translation>
    </message>
    <message>
        <source>Copied bodies</source>
        <translation>コピーした天体</translation>
    </message>
    <message>
        <source>Select a block of cells, with the same rows in each column.</source>
        <translation>どの列でも行がそろったセル範囲を選択してください。</translation>
    </message>
    <message>
        <source>The clipboard has %1 by %2 cells, and the selection %3 by %4. Select as many, or only the first.</source>
        <translation>クリップボードは %1 × %2 セル、選択範囲は %3 × %4 セルです。同じ大きさの範囲か、先頭のセルだけを選択してください。</translation>
    </message>
    <message>
        <source>The clipboard has %1 by %2 cells, which reach past the end of the table.</source>
        <translation>クリップボードの %1 × %2 セルは、表の端をはみ出します。</translation>
    </message>
    <message>
        <source>“%1” cannot be empty. To remove bodies, use Edit &gt; Remove the bodies.</source>
        <translation>「%1」は空にできません。天体を削除するには「編集 &gt; 天体を削除」を使ってください。</translation>
    </message>
    <message>
        <source>it has no value to fill the others with.</source>
        <translation>コピーする値がありません。</translation>
    </message>
    <message>
        <source>Equal ratios need two ends of one sign, and neither can be 0.</source>
        <translation>等比にするには、両端が同じ符号で、0 以外である必要があります。</translation>
    </message>
    <message>
        <source>Choose which events to list under Properties &gt; Scenario. Click an event to go to it.</source>
        <translation>記録するイベントは「プロパティ &gt; シナリオ」で選びます。イベントをクリックするとその時刻へ移動します。</translation>
    </message>
    <message>
        <source>These will be added as well: %1.</source>
        <translation>次の天体も追加されます: %1。</translation>
    </message>
    <message>
        <source>The rows orbit “%1”, which this scenario does not have. Which body is meant?</source>
        <translation>各行の母天体「%1」はこのシナリオにありません。どの天体のことですか？</translation>
    </message>
    <message>
        <source>A new Sun, at the origin</source>
        <translation>原点に新しい太陽を置く</translation>
    </message>
    <message>
        <source>With the run before</source>
        <translation>前回の結果も表示</translation>
    </message>
    <message>
        <source>These results are of an earlier version of the scenario. Run them again to see both.</source>
        <translation>これは以前の版のシナリオの結果です。もう一度実行すると両方を表示できます。</translation>
    </message>
    <message>
        <source>Lays the results from before the last edit under these, as dashed curves.</source>
        <translation>直前の編集より前の結果を破線で重ねます。</translation>
    </message>
    <message>
        <source>Time step</source>
        <translation>刻み幅</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>許容誤差</translation>
    </message>
    <message>
        <source>Fitted order</source>
        <translation>推定次数</translation>
    </message>
    <message>
        <source>%1, before</source>
        <translation>%1（変更前）</translation>
    </message>
    <message>
        <source>Bodies selected: %1.</source>
        <translation>選択した天体: %1。</translation>
    </message>
    <message>
        <source>Transfer</source>
        <translation>遷移</translation>
    </message>
    <message>
        <source>Escape from %1: %2</source>
        <translation>%1 からの脱出: %2</translation>
    </message>
    <message>
        <source>Arrival at %1: %2. Capture into a circle takes %3</source>
        <translation>%1 への到着: %2。円軌道への投入には %3</translation>
    </message>
    <message>
        <source>Selected</source>
        <translation>選択天体</translation>
    </message>
    <message>
        <source>Add a quantity to this plot, or add a plot.</source>
        <translation>このグラフに量を追加するか、グラフを追加します。</translation>
    </message>
    <message>
        <source>One point for each body. Drag a box to select bodies.</source>
        <translation>天体ごとに 1 点を描きます。ドラッグで囲むと天体を選択できます。</translation>
    </message>
    <message>
        <source>Add a plot</source>
        <translation>グラフを追加</translation>
    </message>
    <message>
        <source>Quantities</source>
        <translation>量</translation>
    </message>
    <message>
        <source>Stay with these bodies</source>
        <translation>これらの天体に固定</translation>
    </message>
    <message>
        <source>Close this plot</source>
        <translation>このグラフを閉じる</translation>
    </message>
    <message>
        <source>Export all plots as one figure…</source>
        <translation>すべてのグラフを 1 つの図としてエクスポート…</translation>
    </message>
    <message>
        <source>Map of transfers</source>
        <translation>遷移の図</translation>
    </message>
    <message>
        <source>The launch energy of each transfer. Choose one with a click, or with the arrow keys.</source>
        <translation>各遷移の打ち上げエネルギー。クリックか矢印キーで選びます。</translation>
    </message>
    <message>
        <source>Flight</source>
        <translation>飛行時間</translation>
    </message>
    <message>
        <source>Bodies: %1</source>
        <translation>天体: %1</translation>
    </message>
    <message>
        <source>Save as PDF, SVG, PNG, CSV or a script for matplotlib.</source>
        <translation>PDF、SVG、PNG、CSV、または matplotlib のスクリプトとして保存します。</translation>
    </message>
    <message>
        <source>Departures within</source>
        <translation>出発までの期間</translation>
    </message>
    <message>
        <source>How far beyond the present the map reaches.</source>
        <translation>現在からどれだけ先までを図にするか。</translation>
    </message>
    <message>
        <source>Shortest flight</source>
        <translation>最短の飛行時間</translation>
    </message>
    <message>
        <source>Longest flight</source>
        <translation>最長の飛行時間</translation>
    </message>
    <message>
        <source>Full turns</source>
        <translation>周回数</translation>
    </message>
    <message>
        <source>The most that the craft may make on its way.</source>
        <translation>探査機が途中で回ってよい最大の回数。</translation>
    </message>
    <message>
        <source>Parking orbit</source>
        <translation>待機軌道</translation>
    </message>
    <message>
        <source>The height of the orbit that the craft leaves.</source>
        <translation>探査機が出発する軌道の高度。</translation>
    </message>
    <message>
        <source>Pass at</source>
        <translation>通過距離</translation>
    </message>
    <message>
        <source>How near the craft comes to the destination&apos;s centre.</source>
        <translation>探査機が目的地の中心にどこまで近づくか。</translation>
    </message>
    <message>
        <source>Brake into orbit</source>
        <translation>減速して周回</translation>
    </message>
    <message>
        <source>Adds a burn on arrival, into a circular orbit.</source>
        <translation>到着時に噴射して円軌道に入ります。</translation>
    </message>
    <message>
        <source>Fly it</source>
        <translation>飛ばしてみる</translation>
    </message>
    <message>
        <source>Add a craft, and correct its burn until it makes the chosen transfer.</source>
        <translation>探査機を追加し、選んだ遷移を飛ぶまで噴射を修正します。</translation>
    </message>
    <message>
        <source>From</source>
        <comment>a transfer&apos;s first body</comment>
        <translation>出発</translation>
    </message>
    <message>
        <source>The body to leave.</source>
        <translation>出発する天体。</translation>
    </message>
    <message>
        <source>To</source>
        <comment>a transfer&apos;s last body</comment>
        <translation>到着</translation>
    </message>
    <message>
        <source>The body to reach.</source>
        <translation>目的の天体。</translation>
    </message>
    <message>
        <source>Range and orbits</source>
        <translation>範囲と軌道</translation>
    </message>
    <message>
        <source>Mapping the transfers</source>
        <translation>遷移の図を作成中</translation>
    </message>
    <message>
        <source>Choose a body to leave, and one to reach.</source>
        <translation>出発する天体と目的の天体を選んでください。</translation>
    </message>
    <message>
        <source>Leave on %1, and fly for %2</source>
        <translation>%1 に出発し、%2 飛行</translation>
    </message>
    <message>
        <source>Correcting the burn</source>
        <translation>噴射を修正中</translation>
    </message>
    <message>
        <source>Fly a transfer</source>
        <translation>遷移を飛ぶ</translation>
    </message>
    <message>
        <source>The orbits keep their shapes, so their periods and speeds follow the new mass.</source>
        <translation>軌道の形は保たれ、周期と速さが新しい質量に合わせて変わります。</translation>
    </message>
    <message>
        <source>it orbits nothing. Give it a parent, or edit its state vector.</source>
        <translation>何も周回していません。母天体を指定するか、状態ベクトルを編集してください。</translation>
    </message>
    <message>
        <source>this orbit cannot have that “%1”; it would come out as %2.</source>
        <translation>この軌道ではその「%1」にできません。%2 になってしまいます。</translation>
    </message>
    <message>
        <source>Remove bodies</source>
        <translation>天体の削除</translation>
    </message>
    <message>
        <source>“%1” cannot be worked out. Check its signs and brackets.</source>
        <translation>「%1」を計算できません。記号と括弧を確認してください。</translation>
    </message>
    <message>
        <source>“%1” is not a known unit.</source>
        <translation>「%1」は不明な単位です。</translation>
    </message>
    <message>
        <source>“%1” is not a unit of what it is compared with.</source>
        <translation>「%1」は比較する量の単位ではありません。</translation>
    </message>
    <message>
        <source>the units in “%1” do not make this quantity. Give every term its unit.</source>
        <translation>「%1」の単位はこの量になりません。すべての項に単位を付けてください。</translation>
    </message>
    <message>
        <source>it is damaged.</source>
        <translation>壊れています。</translation>
    </message>
    <message>
        <source>The file&apos;s record of the run&apos;s past and of the lab was left out: %1</source>
        <translation>ファイル内の実行履歴とラボの記録は読み込みませんでした: %1</translation>
    </message>
    <message>
        <source>The run has paused at an event. Play to carry on.</source>
        <translation>イベントで一時停止しました。再生すると続行します。</translation>
    </message>
    <message>
        <source>A headset needs OpenGL 3.3, which this display lacks.</source>
        <translation>ヘッドセットには OpenGL 3.3 が必要ですが、このディスプレイでは使えません。</translation>
    </message>
    <message>
        <source>Point at a body</source>
        <translation>天体を指す</translation>
    </message>
    <message>
        <source>Grab the scene</source>
        <translation>シーンをつかむ</translation>
    </message>
    <message>
        <source>Scale the scene</source>
        <translation>シーンを拡大・縮小</translation>
    </message>
    <message>
        <source>This OpenXR runtime works only with X11. Start Orrery with QT_QPA_PLATFORM=xcb.</source>
        <translation>この OpenXR ランタイムは X11 でのみ動作します。QT_QPA_PLATFORM=xcb を付けて Orrery を起動してください。</translation>
    </message>
    <message>
        <source>No OpenXR runtime answers. Install one, such as Monado or SteamVR, make it the active one, and start it.</source>
        <translation>応答する OpenXR ランタイムがありません。Monado や SteamVR などをインストールし、有効にして起動してください。</translation>
    </message>
    <message>
        <source>A headset needs the OpenXR loader, which is missing. Install the package libopenxr-loader1.</source>
        <translation>ヘッドセットに必要な OpenXR ローダーがありません。パッケージ libopenxr-loader1 をインストールしてください。</translation>
    </message>
    <message>
        <source>The OpenXR runtime does not take pictures from OpenGL.</source>
        <translation>この OpenXR ランタイムは OpenGL の画像を受け付けません。</translation>
    </message>
    <message>
        <source>The OpenXR runtime finds no headset. Plug one in, and switch it on.</source>
        <translation>OpenXR ランタイムがヘッドセットを見つけられません。接続して電源を入れてください。</translation>
    </message>
    <message>
        <source>The headset has stopped: %1 answered %2.</source>
        <translation>ヘッドセットが停止しました: %1 の応答は %2 です。</translation>
    </message>
    <message>
        <source>North-east</source>
        <translation>北東</translation>
    </message>
    <message>
        <source>North-west</source>
        <translation>北西</translation>
    </message>
    <message>
        <source>South-west</source>
        <translation>南西</translation>
    </message>
    <message>
        <source>South-east</source>
        <translation>南東</translation>
    </message>
    <message>
        <source>From the centre of %1</source>
        <translation>%1 の中心から</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>%1 から</translation>
    </message>
    <message>
        <source>%1; the view is %2° high</source>
        <translation>%1、視野の高さは %2°</translation>
    </message>
    <message>
        <source>Pointer: %1</source>
        <translation>ポインター: %1</translation>
    </message>
    <message>
        <source>Centre: %1</source>
        <translation>中心: %1</translation>
    </message>
    <message>
        <source>Total eclipse</source>
        <translation>皆既食</translation>
    </message>
    <message>
        <source>Annular eclipse</source>
        <translation>金環食</translation>
    </message>
    <message>
        <source>Limit of the partial eclipse</source>
        <translation>部分食の限界線</translation>
    </message>
    <message>
        <source>Ecliptic</source>
        <translation>黄道</translation>
    </message>
    <message>
        <source>RA %1, Dec %2</source>
        <translation>赤経 %1、赤緯 %2</translation>
    </message>
    <message>
        <source>%1; azimuth %2, elevation %3</source>
        <translation>%1、方位角 %2、高度 %3</translation>
    </message>
    <message>
        <source>Change the figure</source>
        <translation>図の変更</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>変更前</translation>
    </message>
    <message>
        <source>The figure is on the clipboard.</source>
        <translation>図をクリップボードにコピーしました。</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>曲線</translation>
    </message>
    <message>
        <source>Shown</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>Colour…</source>
        <translation>色…</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>実線</translation>
    </message>
    <message>
        <source>Dashed</source>
        <translation>破線</translation>
    </message>
    <message>
        <source>Dotted</source>
        <translation>点線</translation>
    </message>
    <message>
        <source>Dashes and dots</source>
        <translation>一点鎖線</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>点</translation>
    </message>
    <message>
        <source>Edit the figure…</source>
        <translation>図を編集…</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>曲線</translation>
    </message>
    <message>
        <source>Undo the zoom</source>
        <translation>ズームを戻す</translation>
    </message>
    <message>
        <source>Keep these limits</source>
        <translation>この範囲を保持</translation>
    </message>
    <message>
        <source>Hold the curves, to compare</source>
        <translation>比較のため曲線を保持</translation>
    </message>
    <message>
        <source>Copy the figure</source>
        <translation>図をコピー</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>図</translation>
    </message>
    <message>
        <source>Titles, limits, lines and more. A right click on the plot has them too.</source>
        <translation>タイトル、範囲、線など。グラフの右クリックでも開けます。</translation>
    </message>
    <message>
        <source>Nothing was saved: this cannot be written as “%1”. Choose one of the endings %2.</source>
        <translation>保存しませんでした。「%1」の形式では書き出せません。拡張子は %2 から選んでください。</translation>
    </message>
    <message>
        <source>Nothing was saved, as the plot is empty. %1</source>
        <translation>グラフが空のため、保存しませんでした。%1</translation>
    </message>
    <message>
        <source>F2 on a cell</source>
        <translation>セル上で F2</translation>
    </message>
    <message>
        <source>Edit it</source>
        <translation>セルを編集</translation>
    </message>
    <message>
        <source>Shift+Space, Ctrl+Space on a cell</source>
        <translation>セル上で Shift+Space、Ctrl+Space</translation>
    </message>
    <message>
        <source>Select its row, or its column</source>
        <translation>その行または列を選択</translation>
    </message>
    <message>
        <source>Add an asteroid or a comet</source>
        <translation>小惑星または彗星を追加</translation>
    </message>
    <message>
        <source>Its name, number or designation, such as Apophis, 1P or 2024 YR4.</source>
        <translation>名前、番号または符号。例: Apophis、1P、2024 YR4。</translation>
    </message>
    <message>
        <source>Maximise or restore</source>
        <translation>最大化または元に戻す</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>With the date</source>
        <translation>日付を入れる</translation>
    </message>
    <message>
        <source>Writes the date or time on every frame.</source>
        <translation>すべてのフレームに日付または時刻を書き込みます。</translation>
    </message>
    <message>
        <source>New window</source>
        <translation>新しいウィンドウ</translation>
    </message>
    <message>
        <source>Open in a new window…</source>
        <translation>新しいウィンドウで開く…</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>切り取り</translation>
    </message>
    <message>
        <source>Clear the cells</source>
        <translation>セルをクリア</translation>
    </message>
    <message>
        <source>Fill down</source>
        <translation>下へコピー</translation>
    </message>
    <message>
        <source>Fill a series…</source>
        <translation>連続データを入力…</translation>
    </message>
    <message>
        <source>Copy the bodies</source>
        <translation>天体をコピー</translation>
    </message>
    <message>
        <source>Remove the bodies</source>
        <translation>天体を削除</translation>
    </message>
    <message>
        <source>Search or filter the table</source>
        <translation>表を検索・絞り込み</translation>
    </message>
    <message>
        <source>Add an asteroid or a comet from JPL…</source>
        <translation>JPL から小惑星または彗星を追加…</translation>
    </message>
    <message>
        <source>“%1” has been changed by another window or program.</source>
        <translation>「%1」は別のウィンドウまたはプログラムで変更されました。</translation>
    </message>
    <message>
        <source>Reloading it drops the changes that were made here.</source>
        <translation>再読み込みすると、ここで行った変更は失われます。</translation>
    </message>
    <message>
        <source>Reload it</source>
        <translation>再読み込み</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>コピーを保存…</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1 (コピー)</translation>
    </message>
    <message>
        <source>Overwrite it</source>
        <translation>上書き</translation>
    </message>
    <message>
        <source>Orrery did not close properly. Recover the unsaved work on “%1”, of %2?</source>
        <translation>Orrery は正常に終了しませんでした。「%1」の未保存の作業（%2）を復元しますか？</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>探索</translation>
    </message>
    <message>
        <source>The view takes most of the window.</source>
        <translation>ビューがウィンドウの大部分を占めます。</translation>
    </message>
    <message>
        <source>The table of bodies takes most of the window.</source>
        <translation>天体の表がウィンドウの大部分を占めます。</translation>
    </message>
    <message>
        <source>The lab and the plots take most of the window.</source>
        <translation>ラボとグラフがウィンドウの大部分を占めます。</translation>
    </message>
    <message>
        <source>Maximise the dock</source>
        <translation>パネルを最大化</translation>
    </message>
    <message>
        <source>Click in a dock first, or double-click its title.</source>
        <translation>先にパネル内をクリックするか、そのタイトルをダブルクリックしてください。</translation>
    </message>
    <message>
        <source>Next scenario</source>
        <translation>次のシナリオ</translation>
    </message>
    <message>
        <source>&amp;Plot</source>
        <translation>グラフ(&amp;P)</translation>
    </message>
    <message>
        <source>Only from the place where the view stands</source>
        <translation>視点のある場所から見えるものだけ</translation>
    </message>
    <message>
        <source>Otherwise from anywhere on that body. Risings and settings are always of that place.</source>
        <translation>オフならその天体のどこかから見えるものを探します。出没は常にその場所のものです。</translation>
    </message>
    <message>
        <source>Of the body</source>
        <translation>対象の天体</translation>
    </message>
    <message>
        <source>With none, any will do.</source>
        <translation>「なし」なら、どの天体でも構いません。</translation>
    </message>
    <message>
        <source>With the body</source>
        <translation>相手の天体</translation>
    </message>
    <message>
        <source>%1, at %2</source>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>Next event in the sky</source>
        <translation>次の天文現象</translation>
    </message>
    <message>
        <source>Choose a body to look from, and others to look at.</source>
        <translation>観測する天体と、それとは別の見る天体を選んでください。</translation>
    </message>
    <message>
        <source>A town, an observatory or its code, or longitude and latitude</source>
        <translation>都市、天文台かそのコード、または経度と緯度</translation>
    </message>
    <message>
        <source>Stand at a place</source>
        <translation>場所に立つ</translation>
    </message>
    <message>
        <source>Stand on one body, and select another.</source>
        <translation>ある天体に立ち、別の天体を選択してください。</translation>
    </message>
    <message>
        <source>The estimated error in the position of %1, the worst body, as a share of its orbit. It includes what chaos has made of earlier errors.</source>
        <translation>最も誤差の大きい天体 %1 の位置の推定誤差 (軌道に対する割合)。カオスによる過去の誤差の増幅を含みます。</translation>
    </message>
    <message>
        <source>Sky</source>
        <translation>空</translation>
    </message>
    <message>
        <source>Stand at a place…</source>
        <translation>場所に立つ…</translation>
    </message>
    <message>
        <source>Path against the stars</source>
        <translation>恒星に対する経路</translation>
    </message>
    <message>
        <source>Show in a headset</source>
        <translation>ヘッドセットに表示</translation>
    </message>
    <message>
        <source>Next event in the sky…</source>
        <translation>次の天文現象…</translation>
    </message>
    <message>
        <source>Error above 1% of an orbit</source>
        <translation>誤差が軌道の 1% 超</translation>
    </message>
    <message>
        <source>The run&apos;s estimate of how far the body is from the exact solution.</source>
        <translation>天体が厳密解からどれだけ離れているかの推定値。</translation>
    </message>
    <message>
        <source>A body may be anywhere in its halo</source>
        <translation>天体はハロー内のどこにあってもおかしくありません</translation>
    </message>
    <message>
        <source>Where the line is red, from %1 on, the error is above 1% of an orbit.</source>
        <translation>線が赤い区間（%1 以降）では、誤差が軌道の 1% を超えています。</translation>
    </message>
    <message>
        <source>χ² is %1 on %2 observations. Click a point to leave it out.</source>
        <translation>観測 %2 件で χ² は %1 です。点をクリックすると除外できます。</translation>
    </message>
    <message>
        <source>%1: rms %2″, with %3 of %4 rejected. Click a point to leave it out.</source>
        <translation>%1: rms %2″、%4 件中 %3 件を棄却。点をクリックすると除外できます。</translation>
    </message>
    <message>
        <source>Jitter</source>
        <translation>ジッター</translation>
    </message>
    <message>
        <source>Choose what is free</source>
        <translation>自由パラメーターを選択</translation>
    </message>
    <message>
        <source>Leave out an observation</source>
        <translation>観測を除外</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>追加…</translation>
    </message>
    <message>
        <source>Add a file of observations.</source>
        <translation>観測のファイルを追加します。</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>クリア</translation>
    </message>
    <message>
        <source>Forget the observations.</source>
        <translation>観測を消去します。</translation>
    </message>
    <message>
        <source>Free another path of --set</source>
        <translation>--set のほかのパスを自由にする</translation>
    </message>
    <message>
        <source>Fit an extra scatter for each instrument that measures velocities.</source>
        <translation>速度を測る装置ごとに、追加のばらつきをフィットします。</translation>
    </message>
    <message>
        <source>Stop the fit.</source>
        <translation>フィットを止めます。</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>適用</translation>
    </message>
    <message>
        <source>Make the best fit the scenario. Undo leads back.</source>
        <translation>最良のフィットをシナリオにします。「元に戻す」で戻れます。</translation>
    </message>
    <message>
        <source>Fit observations</source>
        <translation>観測にフィット</translation>
    </message>
    <message>
        <source>Find the values that fit the observations best.</source>
        <translation>観測に最もよく合う値を求めます。</translation>
    </message>
    <message>
        <source>Add observations</source>
        <translation>観測を追加</translation>
    </message>
    <message>
        <source>Add a file of observations first.</source>
        <translation>先に観測のファイルを追加してください。</translation>
    </message>
    <message>
        <source>Fitting</source>
        <translation>フィット中</translation>
    </message>
    <message>
        <source>Reading observations</source>
        <translation>観測を読み込み中</translation>
    </message>
    <message>
        <source>No observations</source>
        <translation>観測なし</translation>
    </message>
    <message>
        <source>%1 observations are read. Press Fit observations.</source>
        <translation>%1 件の観測を読み込みました。「観測にフィット」を押してください。</translation>
    </message>
    <message>
        <source>Drop a file of astrometry, transit times or radial velocities here.</source>
        <translation>位置観測、トランジット時刻、視線速度のファイルをここにドロップしてください。</translation>
    </message>
    <message>
        <source>There is no fit to apply yet.</source>
        <translation>適用できるフィットはまだありません。</translation>
    </message>
    <message>
        <source>Apply the fit</source>
        <translation>フィットを適用</translation>
    </message>
    <message>
        <source>There is no fit to export yet.</source>
        <translation>エクスポートできるフィットはまだありません。</translation>
    </message>
    <message>
        <source>Export the residuals</source>
        <translation>残差をエクスポート</translation>
    </message>
    <message>
        <source>Free parameters</source>
        <translation>自由パラメーター</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>自由</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>制限</translation>
    </message>
    <message>
        <source>Double-click to type LOW:HIGH for bounds, or MEAN~SIGMA for a prior.</source>
        <translation>ダブルクリックして、範囲なら 下限:上限、事前分布なら 平均~シグマ を入力します。</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>Residuals</source>
        <translation>残差</translation>
    </message>
    <message>
        <source>O−C of %1</source>
        <translation>%1 の O−C</translation>
    </message>
    <message>
        <source>Velocities folded on %1</source>
        <translation>%1 の周期で折りたたんだ速度</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>棄却</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>除外</translation>
    </message>
    <message>
        <source>Days since %1</source>
        <translation>%1 からの日数</translation>
    </message>
    <message>
        <source>Residual</source>
        <translation>残差</translation>
    </message>
    <message>
        <source>Observed</source>
        <translation>観測</translation>
    </message>
    <message>
        <source>Phase since the transit</source>
        <translation>トランジットからの位相</translation>
    </message>
    <message>
        <source>Radial velocity</source>
        <translation>視線速度</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>ボックス</translation>
    </message>
    <message>
        <source>Particle</source>
        <translation>粒子</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>フィット</translation>
    </message>
    <message>
        <source>Observations and their fit take most of the window.</source>
        <translation>観測とそのフィットがウィンドウの大部分を占めます。</translation>
    </message>
    <message>
        <source>Drawing clones</source>
        <translation>クローンを生成中</translation>
    </message>
    <message>
        <source>Add clones of the orbit</source>
        <translation>軌道のクローンを追加</translation>
    </message>
    <message>
        <source>Search until</source>
        <translation>検索の終了日</translation>
    </message>
    <message>
        <source>Impact risk</source>
        <translation>衝突リスク</translation>
    </message>
    <message>
        <source>Searching for impacts</source>
        <translation>衝突を検索中</translation>
    </message>
    <message>
        <source>Add observations…</source>
        <translation>観測を追加…</translation>
    </message>
    <message>
        <source>Impact risk…</source>
        <translation>衝突リスク…</translation>
    </message>
    <message>
        <source>Orrery can use a headset only on Linux.</source>
        <translation>Orrery がヘッドセットを使えるのは Linux だけです。</translation>
    </message>
</context>
</TS>
