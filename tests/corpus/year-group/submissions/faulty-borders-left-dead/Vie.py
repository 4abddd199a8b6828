from numpy import zeros
def remplir(G,l,c):
    for i in range(l):
        for j in range(c):
            G[i,j]=int(input("valeur ?"))
            while G[i,j]not in(0,1):
                G[i,j]=int(input("valeur ?"))
def voisins(G,l,c,i,j):
    n=0
    for a in(-1,0,1):
        for b in(-1,0,1):
            x=i+a
            y=j+b
            if(a!=0 or b!=0)and x>=0 and y>=0 and x<l and y<c:
                n+=G[x,y]
    return n
def generation(G,l,c,N):
    for i in range(1,l-1):
        for j in range(1,c-1):
            n=voisins(G,l,c,i,j)
            if G[i,j]==1 and n in(2,3):
                N[i,j]=1
            elif G[i,j]==0 and n==3:
                N[i,j]=1
            else:
                N[i,j]=0
def afficher(G,l,c):
    for i in range(l):
        for j in range(c):
            if G[i,j]:print("#",end="")
            else:print(".",end="")
        print()
def entier(q,a):
    n=int(input(q))
    while not a<=n<=10:
        n=int(input(q))
    return n
l=entier("lignes ?",3)
c=entier("colonnes ?",3)
G=zeros((l,c),dtype=int)
N=zeros((l,c),dtype=int)
remplir(G,l,c)
g=entier("generations ?",1)
for k in range(g):
    generation(G,l,c,N)
    G=N.copy()
afficher(G,l,c)
print("Vivantes :",G.sum())
