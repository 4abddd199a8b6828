from numpy import array
def remplir(G,l,c):
    for i in range(l):
        ok=0
        while ok!=c:
            t=input("ligne : ").split()
            ok=0
            if len(t)==c:
                for j in range(c):
                    G[i,j]=int(t[j])
                    if 0<=G[i,j]<=1:
                        ok+=1
def voisins(G,l,c,i,j):
    s=0
    for d in range(9):
        x,y=i+d//3-1,j+d%3-1
        if d!=4 and x in range(l) and y in range(c):
            s+=G[x,y]
    return s
def generation(G,l,c,N):
    for i in range(l):
        for j in range(c):
            s=voisins(G,l,c,i,j)
            N[i,j]=1 if s==3 or (s==2 and G[i,j]==1) else 0
def transfert(G,N):
    G=N.copy()
def afficher(G,l,c):
    for i in range(l):
        for j in range(c):
            print((".","#")[G[i,j]],end="")
        print()
def s(a,b):
    n=b+1
    while n<a or n>b:
        n=int(input("entier : "))
    return n
G=array([[int]*30]*30)
N=array([[int]*30]*30)
l=s(3,10)
c=s(3,10)
remplir(G,l,c)
g=s(1,10)
for k in range(g):
    generation(G,l,c,N)
    transfert(G,N)
afficher(N,l,c)
print("Vivantes :",(N==1).sum())
