def Remplir(G,l,c):
    while len(G)!=l:
        r=list(input("? "))
        if len(r)==c and all([x=="0" or x=="1" for x in r]):
            G.append(r)
def Voisins(G,l,c,i,j):
    t=[]
    for r in G[(i-1 if i else 0):i+2]:
        t.extend(r[(j-1 if j else 0):j+2])
    return t.count("1")-(G[i][j]=="1")
def Generation(G,l,c,N):
    for i in range(l):
        for j in range(c):
            v=Voisins(G,l,c,i,j)
            if v==2: N[i][j]=G[i][j]
            elif v==3: N[i][j]="1"
            else: N[i][j]="0"
def Afficher(G,l,c):
    for i in range(l):
        print("".join([{"0":".","1":"#"}[x] for x in G[i]]))
def Entre(a,b):
    x=int(input("? "))
    if x in range(a,b+1): return x
    print("non")
    return Entre(a,b)
l=Entre(3,10)
c=Entre(3,10)
G=[]
N=[["0"]*c]*l
Remplir(G,l,c)
g=Entre(1,10)
for k in range(g):
    Generation(G,l,c,N)
    for i in range(l):
        for j in range(c):
            G[i][j]=N[i][j]
Afficher(G,l,c)
print("Vivantes :",repr(G).count("1"))
