from numpy import array
def remplir(G,l,c):
    for i in range(1,l+1):
        for j in range(1,c+1):
            G[i,j]=saisie(0,1)
def saisie(a,b):
    test=False
    while test==False:
        x=int(input("saisir "))
        test=a<=x<=b
    return x
def voisins(G,l,c,i,j):
    s=0-G[i,j]
    x=max(1,i-1)
    while x<=min(l,i+1):
        y=max(1,j-1)
        while y<=min(c,j+1):
            s=s+G[x,y]
            y=y+1
        x=x+1
    return s
def generation(G,l,c,N):
    for i in range(1,l+1):
        for j in range(1,c+1):
            N[i,j]=0
            if voisins(G,l,c,i,j)==3 or voisins(G,l,c,i,j)+G[i,j]==3:
                N[i,j]=1
def afficher(G,l,c):
    i=1
    while i<=l:
        ch=""
        for j in range(1,c+1):
            ch=ch+".#"[G[i,j]]
        print(ch)
    i=i+1
G=array([[int]*11]*11)
N=array([[int]*11]*11)
l=saisie(3,10)
c=saisie(3,10)
remplir(G,l,c)
g=saisie(1,10)
for k in range(g):
    generation(G,l,c,N)
    G,N=N,G
afficher(G,l,c)
print("Vivantes :",G[1:l+1,1:c+1].sum())
