from numpy import zeros
G=zeros((10,10),dtype=int)
N=zeros((10,10),dtype=int)

def Lecture(texte,mini,maxi):
    v=mini-1
    while not mini<=v<=maxi:
        v=int(input(texte))
    return v

def Remplir(G,l,c):
    for i in range(l):
        for j in range(c):
            G[i][j]=Lecture("Cellule : ",0,1)

def Voisins(G,l,c,i,j):
    cp=0
    for a in range(l):
        for b in range(c):
            if -1<=a-i<=1 and -1<=b-j<=1 and (a,b)!=(i,j):
                cp+=G[a][b]
    return cp

def Generation(G,l,c,N):
    for i in range(c):
        for j in range(l):
            cp=Voisins(G,l,c,i,j)
            if G[i][j]==1:
                N[i][j]=1 if cp in (2,3) else 0
            else:
                N[i][j]=1 if cp==3 else 0

def Afficher(G,l,c):
    for i in range(l):
        s=""
        for j in range(c):
            s=s+(".","#")[G[i][j]]
        print(s)

l=Lecture("Lignes : ",3,10)
c=Lecture("Colonnes : ",3,10)
Remplir(G,l,c)
g=Lecture("Générations : ",1,10)
for k in range(g):
    Generation(G,l,c,N)
    for i in range(l):
        for j in range(c):
            G[i][j]=N[i][j]
Afficher(G,l,c)
print("Vivantes :",G.sum())
