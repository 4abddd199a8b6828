G=[[""]*11 for k in range(11)]
N=[[""]*11 for k in range(11)]
def remplir(G,l,c):
    for i in range(1,l+1):
        ch=""
        while len(ch)!=c or not ch.isdigit() or max(ch)>"1":
            ch=input("chaine binaire ")
        G[i][1:c+1]=list(ch)
def voisins(G,l,c,i,j):
    n=0
    for x in range(i-1,i+2):
        for y in range(j-1,j+2):
            if x<=l and y<=c and (x,y)!=(i,j) and G[x][y]=="1":
                n+=1
    return print("voisins =",n)
def generation(G,l,c,N):
    for i in range(1,l+1):
        for j in range(1,c+1):
            n=voisins(G,l,c,i,j)
            if n==3 or (n==2 and G[i][j]=="1"):
                N[i][j]="1"
            else:
                N[i][j]="0"
def afficher(G,l,c):
    for i in range(1,l+1):
        print("".join("#" if x=="1" else "." for x in G[i][1:c+1]))
def lire(a):
    while True:
        n=int(input("nombre "))
        if a<=n<11:
            return n
l=lire(3)
c=lire(3)
remplir(G,l,c)
g=lire(1)
while g!=0:
    generation(G,l,c,N)
    G,N=N,G
    g-=1
afficher(G,l,c)
print("Vivantes :",sum(r.count("1") for r in G))
